title: The rent goes on doubling where the rules allow more than four houses
topic: rent
rules: {houses_before_hotel: 6, starting_cash: 4000}
board: desert
players: [Raj, Sue]
moves:
  - Raj: roll to Salt Flat, buy
  - Sue: roll to Oasis
  - Raj: upgrade Salt Flat x5, roll to Oasis
  - Sue: roll to Salt Flat
  - expect: {cash: {Sue: 3040}}  # 4000 - 60 * 16
  - Raj: upgrade Salt Flat, roll to Oasis
  - Sue: roll to Salt Flat
expect:
  cash: {Raj: 6540, Sue: 1120}  # 4000 - 100 - 6 * 40 + 960 + 1920, and 3040 - 60 * 32
