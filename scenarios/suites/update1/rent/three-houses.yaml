title: Three houses double the rent for one house twice
topic: rent
board: harbour
players: [Al, Bea]
moves:
  - Al: roll to Old Mill, buy
  - Bea: roll to Start
  - Al: roll to Quay, buy
  - Bea: roll to Start
  - Al: upgrade Quay x3, roll to Start
  - Bea: roll to Quay
expect:
  prints: Bea paid Al $200 for landing on Quay
  cash: {Al: 1410, Bea: 1300}  # 1500 - 60 - 80 - 3 * 50 + 200
  upgrades: {Quay: hhh}
