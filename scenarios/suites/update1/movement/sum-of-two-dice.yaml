title: Each die takes the next random number, and the player moves by their sum
topic: movement
board: avenues
players: [Ada, Ben]
dice: [0, 1, 5, 4, 3, 2, 1, 5]
moves:
  - Ada: roll, pass  # 1 + 2
  - Ben: roll, pass  # 6 + 5
  - expect:
      positions: {Ada: Vermont Avenue, Ben: Boardwalk}
  - Ada: roll, pass  # 4 + 3, to space 10
  - Ben: roll, pass  # 2 + 6, to (11 + 8) % 12 = 7
expect:
  positions: {Ada: Park Place, Ben: Indiana Avenue}
  prints: ["Ada, you rolled a 3", "Ben, you rolled a 11", "Ada, you rolled a 7", "Ben, you rolled a 8"]
