title: Two properties with one name are bought separately, each at its own cost
topic: buying
board:
  - {go: Crossroads}
  - {property: High Street, set: 0, cost: 70, rent: 3}
  - {property: High Street, set: 1, cost: 130, rent: 9}
players: [Yuri, Zoe]
moves:
  - Yuri: roll to space 2, buy
  - Zoe: roll to space 1, buy
expect:
  owners: {space 1: Zoe, space 2: Yuri}
  cash: {Yuri: 1370, Zoe: 1430}  # 1500 - 130, and 1500 - 70
