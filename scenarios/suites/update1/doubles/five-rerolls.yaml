title: With a limit of 5, every kind of double earns a reroll, and a third one is nothing special
topic: doubles
rules: {max_rerolls: 5}
board: orchard
players: [Vida, Ward]
moves:
  - Vida: roll 6 6, roll 1 1, pass, roll 3 3, roll 4 4, roll 5 5, pass
  - Vida: roll 2 2, pass
expect:
  turns: 1
  next: Ward
