title: A game with fewer players than must remain ends before the first turn
topic: ending
rules: {players_left_to_end: 3}
board: campus
players: [Zane, Aria]
expect:
  never_prints: please enter your move
  winners: [Zane, Aria]
