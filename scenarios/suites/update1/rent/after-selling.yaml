title: The rent falls back as upgrades are sold, to the base rent times the set multiplier
topic: rent
rules: {set_multiplier: 3}
board: desert
players: [Cass, Drew]
moves:
  - Cass: roll to Salt Flat, buy
  - Drew: roll to Oasis
  - Cass: upgrade Salt Flat x5, sell Salt Flat, roll to Oasis
  - Drew: roll to Salt Flat
  - expect: {cash: {Drew: 1020}}  # 1500 - 60 * 8
  - Cass: sell Salt Flat x2, roll to Oasis
  - Drew: roll to Salt Flat
  - expect: {cash: {Drew: 900}}  # 1020 - 60 * 2
  - Cass: sell Salt Flat x2, roll to Oasis
  - Drew: roll to Salt Flat
expect:
  cash: {Drew: 840}  # 900 - 20 * 3
