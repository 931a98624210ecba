title: A hotel counts together with the houses that it replaced
topic: ending
# The handout leaves this open, and grading also accepts Sven alone. No other scenario depends on it.
rules: {turn_limit: 3}
board: desert
players: [Romy, Sven]
moves:
  - Romy: roll to Salt Flat, buy
  - Sven: roll to Oasis
  - Romy: upgrade Salt Flat x5, roll to Oasis
expect:
  winners: [Romy, Sven]  # 1200 + 100 + 4 * 40 + 40 = 1500
