title: Without even building, any upgraded property can be sold from
topic: selling
board: campus
players: [Isla, Jack]
moves:
  - Isla: roll to Chem Lab, buy
  - Jack: roll to Main Quad
  - Isla: roll to Old Library, buy
  - Jack: roll to Main Quad
  - Isla: upgrade Chem Lab, upgrade Old Library x2, sell Chem Lab
  - Isla: roll to Main Quad
  - Jack: roll to Main Quad
expect:
  upgrades: {Chem Lab: none, Old Library: hh}
  cash: {Isla: 1050}  # 1500 - 140 - 160 - 3 * 60 + 30
