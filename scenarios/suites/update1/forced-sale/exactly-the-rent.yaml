title: A player with exactly the rent sells nothing
topic: forced-sale
rules: {starting_cash: 400}
board:
  - {go: Village Green}
  - {property: Thatched Barn, set: 0, cost: 100, house_cost: 60}
  - {property: Manor House, set: 1, cost: 80, rent: 240}
players: [Vik, Wendy]
moves:
  - Vik: roll to Thatched Barn, buy
  - Wendy: roll to Manor House, buy
  - Vik: upgrade Thatched Barn, roll to Manor House
expect:
  never_prints: but you owe
  cash: {Vik: 0}  # 400 - 100 - 60 - 240
  upgrades: {Thatched Barn: h}
