title: Moves 2 and 3 with nothing to list keep the reroll and the count of doubles, whoever rolled the last one
topic: doubles
rules: {max_rerolls: 1}
board: orchard
players: [Xiomara, Yannick]
moves:
  - Xiomara: roll double to Gate, upgrade, sell
  - expect: {next: Xiomara}
  - Xiomara: roll double to Gate
  - expect: {next: Yannick, turns: 1}
  - Yannick: upgrade, sell, roll double to Gate
  - Yannick: roll to Gate
expect:
  next: Xiomara
  turns: 2
