title: The auction of a property that can't be afforded goes round like any other, without those who have left
topic: auction
rules: {auctions: yes, starting_cash: 250}
board: summit
players: [Vito, Wanda, Yusuf, Zora]
moves:
  - Vito: leave
  - Wanda: roll to High Peak
  - Wanda: bid 40
  - Yusuf: bid 40
  - Zora: bid 60
  - Wanda: bid 75
  - Zora: pass
expect:
  never_prints: Vito, enter a bid
  cash: {Wanda: 175, Yusuf: 250, Zora: 250}  # 250 - 75
  owners: {High Peak: Wanda}
