title: The game's last turn has its rerolls too
topic: doubles
rules: {max_rerolls: 2, turn_limit: 2}
board: summit
players: [Gray, Hollis]
moves:
  - Gray: roll 1 3
  - Hollis: roll 4 4, roll 2 2, leave
expect:
  winners: [Gray]
