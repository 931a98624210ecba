title: The owner gets all of a bankrupt player's properties, and collects their rent
topic: bankruptcy
rules: {starting_cash: 600}
board: turnpike
players: [Tad, Uta, Vern]
moves:
  - Tad: roll to Toll House, buy
  - Uta: roll to Depot
  - Vern: roll to Toll Bridge, buy
  - Tad: roll to Roadside Inn, buy
  - Uta: roll to Depot
  - Vern: roll to Depot
  - Tad: roll to Toll Bridge
  - Uta: roll to Roadside Inn
expect:
  owners: {Toll House: Vern, Roadside Inn: Vern}
  cash: {Uta: 586, Vern: 894}  # 600 - 14, and 600 - 50 + (600 - 70 - 200) + 14
