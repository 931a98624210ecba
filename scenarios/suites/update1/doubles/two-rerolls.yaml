title: With a limit of 2, a player who keeps rolling doubles rolls three times
topic: doubles
rules: {max_rerolls: 2}
board: summit
players: [Seth, Thea, Ugo]
moves:
  - Seth: roll 1 3
  - Thea: roll 2 2
  - Thea: roll 4 4
  - Thea: roll 6 6
expect:
  next: Ugo
