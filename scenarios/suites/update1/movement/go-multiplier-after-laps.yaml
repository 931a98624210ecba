title: Only the lap that ends on Go is multiplied
topic: movement
rules: {go_multiplier: 5}
board:
  - {go: Launch Pad, salary: 40}
  - {property: Moon Base, set: 0}
  - {property: Mars Camp, set: 0}
players: [Mina, Ned]
moves:
  - Mina: roll 3 6  # 3 laps, ending on Go
  - Ned: roll 2 5, pass  # 2 laps and 1
expect:
  cash: {Mina: 1780, Ned: 1580}  # 1500 + 2 * 40 + 5 * 40, and 1500 + 2 * 40
