title: A board may have more than forty spaces
topic: setup
board: highway
players: [Florian, Gudrun]
moves:
  - Florian: roll 6 5, buy
expect:
  prints: Mile 42
  cash: {Florian: 1389}  # 1500 - 111
