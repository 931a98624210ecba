title: A player pays nothing on their own property, with or without houses
topic: rent
board: summit
players: [Hal, Iris]
moves:
  - Hal: roll to South Col, buy
  - Iris: roll to Base Camp
  - Hal: roll to South Col
  - Iris: roll to Base Camp
  - Hal: roll to North Face, buy
  - Iris: roll to Base Camp
  - Hal: upgrade South Col, roll to South Col
expect:
  prints: Hal, you landed on South Col which you already own
  never_prints: paid
  cash: {Hal: 1120}  # 1500 - 170 - 150 - 60
