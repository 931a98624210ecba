title: A hotel charges the board's rent with a hotel
topic: rent
board: summit
players: [Toby, Una]
moves:
  - Toby: roll to High Peak, buy
  - Una: roll to Base Camp
  - Toby: upgrade High Peak x5, roll to Base Camp
  - Una: roll to High Peak
expect:
  cash: {Toby: 1800, Una: 500}  # 1500 - 300 - 5 * 80 + 1000, and 1500 - 1000
