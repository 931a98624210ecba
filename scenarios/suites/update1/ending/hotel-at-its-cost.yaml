title: A hotel that replaced no houses counts at the hotel cost, so building it leaves a tie
topic: ending
rules: {turn_limit: 3, houses_before_hotel: 0}
board: resort
players: [Mack, Nola]
moves:
  - Mack: roll to Beach Hut, buy
  - Nola: roll to Front Desk
  - Mack: upgrade Beach Hut, roll to Front Desk
expect:
  winners: [Mack, Nola]  # 1250 + 100 + 150 = 1500
