title: Each sale takes one house, until none is left
topic: selling
board: orchard
players: [Rita, Stan]
moves:
  - Rita: roll to Gate
  - Stan: roll to Apple Row, buy
  - Rita: roll to Gate
  - Stan: roll to Pear Walk, buy
  - Rita: roll to Gate
  - Stan: upgrade Pear Walk x3, sell Pear Walk
  - expect: {upgrades: {Pear Walk: hh}, cash: {Stan: 1155}}  # 1500 - 100 - 120 - 3 * 50 + 25
  - Stan: sell Pear Walk x2, roll to Gate
  - Rita: roll to Gate
  - Stan: sell
expect:
  prints: You have no upgrades to sell.
  cash: {Stan: 1205}  # 1155 + 2 * 25
