title: One house charges the board's rent with a house
topic: rent
board: summit
players: [Jon, Kira, Leo]
moves:
  - Jon: roll to Base Camp
  - Kira: roll to High Peak, buy
  - Leo: roll to Base Camp
  - Jon: roll to Base Camp
  - Kira: upgrade High Peak, roll to Base Camp
  - Leo: roll to High Peak
expect:
  prints: Leo paid Kira $110 for landing on High Peak
  cash: {Jon: 1500, Kira: 1230, Leo: 1390}  # 1500 - 300 - 80 + 110, and 1500 - 110
