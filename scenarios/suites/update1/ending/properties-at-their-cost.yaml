title: Properties count at their cost, so buying them leaves a tie, named in joining order
topic: ending
rules: {turn_limit: 4}
board: campus
players: [Dov, Bex, Cam]
moves:
  - Dov: roll to Art Studio, buy
  - Bex: roll to Main Quad
  - Cam: roll to Old Library, buy
  - Dov: roll to Music Hall, buy
expect:
  winners: [Dov, Bex, Cam]  # 1300 + 90 + 110 = 1500 = 1340 + 160
