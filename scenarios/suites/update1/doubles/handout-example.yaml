title: With a limit of 3, two 3s earn a reroll, and a 5 and a 4 end the turn
topic: doubles
rules: {max_rerolls: 3}
board: desert
players: [Nils, Oona]
moves:
  - Nils: roll 3 3
  - Nils: roll 5 4
expect:
  next: Oona
