title: Different random numbers that give the same face are a double
topic: doubles
rules: {max_rerolls: 1}
board: desert
players: [Abby, Bill]
dice: [2, 8, 0, 1]
moves:
  - Abby: roll  # 3 and 3
  - Abby: roll  # 1 and 2
expect:
  next: Bill
