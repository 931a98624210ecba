title: Houses count at their full cost, so building them leaves a tie
topic: ending
rules: {turn_limit: 5}
board: summit
players: [Inez, Joss]
moves:
  - Inez: roll to North Face, buy
  - Joss: roll to High Peak, buy
  - Inez: roll to South Col, buy
  - Joss: upgrade High Peak x4, roll to Base Camp
  - Inez: upgrade North Face, upgrade South Col x2, roll to Base Camp
expect:
  winners: [Inez, Joss]  # 1000 + 320 + 3 * 60 = 1500 = 880 + 300 + 4 * 80
