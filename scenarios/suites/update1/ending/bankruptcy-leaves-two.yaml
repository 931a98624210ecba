title: The game ends when a bankruptcy leaves the number of players that the rules name
topic: ending
rules: {players_left_to_end: 2, starting_cash: 400}
board: tollway
players: [Selma, Torben, Ulyana]
moves:
  - Selma: roll to Toll Bridge, buy
  - Torben: roll to Toll Bridge  # owes 500
expect:
  next: nobody
  out: [Torben]
  winners: [Selma]  # 400 - 50 + 400 and a property of 50, against 400
