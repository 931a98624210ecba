title: Each turn has its own count of doubles, however the last one ended
topic: doubles
rules: {max_rerolls: 1}
board: desert
players: [Cate, Dirk, Emma]
moves:
  - Cate: roll 3 3, roll 6 6
  - Dirk: roll 3 3, roll 1 2
  - Emma: roll 6 6, leave
  - Cate: roll 6 6, roll 4 5
  - Dirk: roll 3 3, roll 3 3
expect:
  turns: 5
  next: Cate
