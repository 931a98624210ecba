title: A turn counts once however many rolls it holds, and the last turn has its rerolls too
topic: doubles
rules: {max_rerolls: 2, turn_limit: 3}
board: orchard
players: [Jude, Kit]
moves:
  - Jude: roll 2 2, roll 4 4, roll 1 3
  - Kit: roll 1 3
  - Jude: roll 6 6, roll 2 2, leave
expect:
  turns: 3
  winners: [Kit]
