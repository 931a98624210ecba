title: The last bidder is not asked with $0, though they have a house, and an auction is held even if nobody has cash
topic: auction
rules: {auctions: yes, starting_cash: 200}
board:
  - {go: Pawn Shop}
  - {property: Attic, set: 0, cost: 200}
  - {property: Cellar, set: 1, cost: 150, house_cost: 50}
  - {property: Porch, set: 2, cost: 60}
players: [Viggo, Winona]
moves:
  - Viggo: roll to Pawn Shop
  - Winona: roll to Cellar, buy
  - Viggo: roll to Pawn Shop
  - Winona: upgrade Cellar, roll to Porch
  - Viggo: pass
  - Viggo: roll to Attic, buy
  - Winona: roll to Porch
expect:
  prints: Starting the auction for Porch No one decided to purchase Porch
  never_prints: Winona, enter a bid
  cash: {Viggo: 0, Winona: 0}  # 200 - 200, and 200 - 150 - 50
  owners: {Porch: none}
