title: Landing on Go pays one salary when the multiplier is 1, and moving off it pays no second one
topic: movement
board:
  - {go: Town Hall, salary: 120}
  - {property: Bakery, set: 0}
  - {property: Dairy, set: 0}
  - {property: Forge, set: 1}
  - {property: Tannery, set: 1}
players: [Gil, Hana]
moves:
  - Gil: roll 2 3
  - Hana: roll 1 2, pass
  - Gil: roll 1 2, pass
expect:
  cash: {Gil: 1620, Hana: 1500}  # 1500 + 120
