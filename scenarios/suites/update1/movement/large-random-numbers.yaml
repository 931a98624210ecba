title: A random number n above 5 gives a die of 1 + n % 6
topic: movement
board: harbour
players: [Cleo, Dev]
dice: [6, 7, 1000, 11, 257, 997]
moves:
  - Cleo: roll, pass  # 1 + 2
  - Dev: roll, pass  # 5 + 6, to 11 % 7 = 4
  - Cleo: roll, pass  # 6 + 2, to (3 + 8) % 7 = 4
expect:
  positions: {Cleo: Pier, Dev: Pier}
  prints: ["Cleo, you rolled a 3", "Dev, you rolled a 11", "Cleo, you rolled a 8"]
