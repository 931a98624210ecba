title: Each sale takes one house, until none is left
topic: selling
board: orchard
players: [Rita, Stan]
moves:
  - Rita: roll to Gate
  - Stan: roll to Cider Press, buy
  - Rita: roll to Gate
  - Stan: upgrade Cider Press x3, sell Cider Press
  - expect: {upgrades: {Cider Press: hh}, cash: {Stan: 1050}}  # 1500 - 200 - 3 * 100 + 50
  - Stan: sell Cider Press x2, roll to Gate
  - Rita: roll to Gate
  - Stan: sell
expect:
  prints: You have no upgrades to sell.
  cash: {Stan: 1150}  # 1050 + 2 * 50
