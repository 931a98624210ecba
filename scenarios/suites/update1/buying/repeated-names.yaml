title: Two properties whose names differ only in the last word are bought separately, each at its own cost
topic: buying
board:
  - {go: Crossroads}
  - {property: High Street A, set: 0, cost: 70, rent: 3}
  - {property: High Street B, set: 1, cost: 130, rent: 9}
players: [Yuri, Zoe]
moves:
  - Yuri: roll to High Street B, buy
  - Zoe: roll to High Street A, buy
expect:
  owners: {High Street A: Zoe, High Street B: Yuri}
  cash: {Yuri: 1370, Zoe: 1430}  # 1500 - 130, and 1500 - 70
