title: With no houses before hotels, a forced sale takes the hotel and leaves the property bare
topic: forced-sale
rules: {starting_cash: 760, houses_before_hotel: 0}
board: turnpike
players: [Katya, Lorcan]
moves:
  - Katya: roll to Roadside Inn, buy
  - Lorcan: roll to Toll Bridge, buy
  - Katya: upgrade Roadside Inn, roll to Toll Bridge, sell Roadside Inn
expect:
  cash: {Katya: 10, Lorcan: 1210}  # 760 - 200 - 100 + 50 - 500, and 760 - 50 + 500
  upgrades: {Roadside Inn: none}
