title: The rent falls back as upgrades are sold, to the base rent times the set multiplier
topic: rent
rules: {set_multiplier: 3, starting_cash: 3000}  # enough for a rent that stays too high, so that it is printed
board: desert
players: [Cass, Drew]
moves:
  - Cass: roll to Salt Flat, buy
  - Drew: roll to Oasis
  - Cass: upgrade Salt Flat x5, sell Salt Flat, roll to Oasis
  - Drew: roll to Salt Flat
  - expect: {cash: {Drew: 2520}}  # 3000 - 60 * 8
  - Cass: sell Salt Flat x2, roll to Oasis
  - Drew: roll to Salt Flat
  - expect: {cash: {Drew: 2400}}  # 2520 - 60 * 2
  - Cass: sell Salt Flat x2, roll to Oasis
  - Drew: roll to Salt Flat
expect:
  cash: {Drew: 2340}  # 2400 - 20 * 3
