title: The turn limit counts each player's turn, and can end the game within a round
topic: ending
rules: {turn_limit: 4, starting_cash: 900}
board: summit
players: [Kate, Liam, Mona]
moves:
  - Kate: roll to Base Camp
  - Liam: roll to High Peak, buy
  - Mona: roll to High Peak
  - Kate: roll to Base Camp
expect:
  next: nobody
  winners: [Liam]  # 900 + 35, against 900 and 900 - 35
