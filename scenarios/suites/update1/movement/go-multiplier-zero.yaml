title: With a salary of 0, landing on Go pays nothing, whatever the multiplier
topic: movement
rules: {go_multiplier: 7}
board:
  - {go: Time Clock, salary: 0}
  - {property: Paint Shop, set: 0}
  - {property: Tool Room, set: 0}
  - {property: Dry Dock, set: 1}
  - {property: Sail Loft, set: 1}
players: [Gunnar, Hedda]
moves:
  - Gunnar: roll 2 3  # to Go
  - Hedda: roll 3 4, pass  # past Go to 2
expect:
  cash: {Gunnar: 1500, Hedda: 1500}  # 1500 + 7 * 0, and 1500 + 0
