title: Different random numbers that give the same face are a double
topic: doubles
rules: {max_rerolls: 1}
board: desert
players: [Abby, Bill]
dice: [1, 7, 0, 3]
moves:
  - Abby: roll, buy  # 2 and 2: not to Go, where a program may lose the reroll for another reason
  - Abby: roll  # 1 and 4
expect:
  next: Bill
