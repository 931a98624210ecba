title: A property that the player can't afford is auctioned, and they may win it
topic: auction
rules: {auctions: yes, starting_cash: 250}
board: summit
players: [Tia, Umar]
moves:
  - Tia: roll to High Peak
  - Tia: bid 90
  - Umar: pass
expect:
  cash: {Tia: 160, Umar: 250}  # 250 - 90
  owners: {High Peak: Tia}
