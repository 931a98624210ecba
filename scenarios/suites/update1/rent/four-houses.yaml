title: Four houses charge eight times the rent for one, and are no hotel yet
topic: rent
board: summit
players: [Omar, Pia]
moves:
  - Omar: roll to North Face, buy
  - Pia: roll to Base Camp
  - Omar: roll to South Col, buy
  - Pia: roll to Base Camp
  - Omar: upgrade South Col x4, roll to Base Camp
  - Pia: roll to South Col
expect:
  cash: {Omar: 1300, Pia: 1140}  # 1500 - 150 - 170 - 4 * 60 + 360, and 1500 - 45 * 8
