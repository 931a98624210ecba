title: An even total, a repeated roll or neighbouring faces are no double
topic: doubles
rules: {max_rerolls: 2}
board: summit
players: [Yael, Zeke]
moves:
  - Yael: roll 1 3
  - Zeke: roll 3 5
  - Yael: roll 6 2
  - Zeke: roll 6 2
  - Yael: roll 3 4, pass
  - Zeke: roll 2 1, pass
expect:
  turns: 6
