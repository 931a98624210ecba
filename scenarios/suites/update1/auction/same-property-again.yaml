title: A property is auctioned afresh each time, for as many rounds as it takes
topic: auction
rules: {auctions: yes}
board:
  - {go: Corn Exchange}
  - {property: Mill Lane A, set: 0, cost: 100}
  - {property: Mill Lane B, set: 1, cost: 140}
players: [Saskia, Tobias, Ulrike]
moves:
  - Saskia: roll to Mill Lane B, pass
  - Saskia: pass
  - Tobias: pass
  - Ulrike: pass
  - Tobias: roll to Mill Lane B, pass
  - Saskia: bid 10
  - Tobias: bid 20
  - Ulrike: pass
  - Saskia: bid 30
  - Tobias: bid 40
  - Saskia: bid 50
  - Tobias: bid 60
  - Saskia: bid 70
  - Tobias: bid 80
  - Saskia: bid 90
  - Tobias: bid 95
  - Saskia: pass
  - expect: {owners: {Mill Lane A: none, Mill Lane B: Tobias}, cash: {Tobias: 1405}}  # 1500 - 95
  - Ulrike: roll to Corn Exchange
  - Saskia: roll to Corn Exchange
  - Tobias: leave
  - Ulrike: roll to Mill Lane B, pass
  - Saskia: bid 5
  - Ulrike: pass
expect:
  owners: {Mill Lane A: none, Mill Lane B: Saskia}
  cash: {Saskia: 1495, Ulrike: 1500}  # 1500 - 5
