title: A player with no cash at all still sells before going bankrupt
topic: forced-sale
rules: {starting_cash: 240}
board: turnpike
players: [Anouk, Basil]
moves:
  - Anouk: roll to Roadside Inn, buy
  - Basil: roll to Farm Lane, buy
  - Anouk: roll to Depot
  - Basil: roll to Mill Road, buy
  - Anouk: roll to Depot
  - Basil: upgrade Mill Road
  - expect: {cash: {Basil: 0}}  # 240 - 2 * 100 - 40
  - Basil: roll to Roadside Inn, sell Mill Road
expect:
  cash: {Anouk: 54, Basil: 6}  # 240 - 200 + 14; 0 + 20 - 14
  out: []
