title: An early hotel charges the board's rent even where its houses charged more
topic: rent
rules: {houses_before_hotel: 2}
board:
  - {go: Ferry Port}
  - {property: Rock Pool, set: 0}
  - {property: Cliff Top, set: 1, cost: 90, house_cost: 30, rent: 7, house_rent: 80, hotel_rent: 125}
  - {property: Sandy Cove, set: 1, cost: 60}
players: [Val, Wes]
moves:
  - Val: roll to Cliff Top, buy
  - Wes: roll to Ferry Port
  - Val: roll to Sandy Cove, buy
  - Wes: roll to Ferry Port
  - Val: upgrade Cliff Top x3, roll to Ferry Port
  - Wes: roll to Cliff Top
expect:
  cash: {Val: 1385, Wes: 1375}  # 1500 - 90 - 60 - 3 * 30 + 125, and 1500 - 125
