title: A bare property keeps the set multiplier while its neighbour has houses
topic: rent
rules: {set_multiplier: 4}
board: campus
players: [Alma, Boris]
moves:
  - Alma: roll to Chem Lab, buy
  - Boris: roll to Main Quad
  - Alma: roll to Old Library, buy
  - Boris: roll to Main Quad
  - Alma: upgrade Chem Lab x3, roll to Main Quad
  - Boris: roll to Old Library
  - expect: {cash: {Boris: 1448}}  # 1500 - 4 * 13
  - Alma: roll to Main Quad
  - Boris: roll to Chem Lab
expect:
  cash: {Boris: 1228}  # 1448 - 55 * 4
