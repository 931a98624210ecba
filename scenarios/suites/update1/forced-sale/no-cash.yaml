title: A player with no cash at all still sells before going bankrupt
topic: forced-sale
rules: {starting_cash: 300}
board: tollway
players: [Anouk, Basil]
moves:
  - Anouk: roll to Farm Lane, buy
  - Basil: roll to Roadside Inn, buy
  - Anouk: roll to Depot
  - Basil: upgrade Roadside Inn
  - expect: {cash: {Basil: 0}}  # 300 - 200 - 100
  - Basil: roll to Farm Lane, sell Roadside Inn
expect:
  cash: {Anouk: 206, Basil: 44}  # 300 - 100 + 6; 0 + 50 - 6
  out: []
