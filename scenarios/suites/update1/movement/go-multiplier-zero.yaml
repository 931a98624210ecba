title: With a Go multiplier of 0, landing on Go pays nothing and passing it pays the salary
topic: movement
rules: {go_multiplier: 0}
board:
  - {go: Time Clock, salary: 130}
  - {property: Paint Shop, set: 0}
  - {property: Tool Room, set: 0}
  - {property: Dry Dock, set: 1}
  - {property: Sail Loft, set: 1}
players: [Gunnar, Hedda]
moves:
  - Gunnar: roll 2 3  # to Go
  - Hedda: roll 3 4, pass  # past Go to 2
expect:
  cash: {Gunnar: 1500, Hedda: 1630}  # 1500 + 130 + (0 - 1) * 130, and 1500 + 130
