title: A turn in which the player leaves or goes bankrupt counts, and those who are out can't win
topic: ending
rules: {turn_limit: 4, starting_cash: 450}
board: tollway
players: [Pearl, Quill, Ruth, Saul]
moves:
  - Pearl: roll to Toll Bridge, buy
  - Quill: leave
  - Ruth: roll to Toll Bridge
  - Saul: roll to Depot
expect:
  next: nobody
  winners: [Pearl]  # 450 + 450, against 450
