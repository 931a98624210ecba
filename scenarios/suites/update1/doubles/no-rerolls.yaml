title: With a limit of 0, a double earns no reroll
topic: doubles
board: orchard
players: [Lou, Mia]
moves:
  - Lou: roll 2 2
  - Mia: roll 6 6
  - Lou: roll 1 3
expect:
  next: Mia
