title: A bidder with exactly the next bid is asked, and may bid all they have
topic: auction
rules: {auctions: yes, starting_cash: 180}
board: summit
players: [Wade, Xiu]
moves:
  - Wade: roll to South Col, pass
  - Wade: bid 179
  - Xiu: bid 180  # which Wade can't raise
expect:
  cash: {Wade: 180, Xiu: 0}
  owners: {South Col: Xiu}
