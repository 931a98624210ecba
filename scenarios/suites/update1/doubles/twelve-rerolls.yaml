title: With a limit of 12, the thirteenth double ends the turn
topic: doubles
rules: {max_rerolls: 12}
board: desert
players: [Basil, Carys]
moves:
  - Basil: roll 3 3 x13
expect:
  turns: 1
  next: Carys
