title: The set multiplier applies neither to houses nor to a hotel
topic: rent
rules: {set_multiplier: 2}
board: desert
players: [Yara, Zack]
moves:
  - Yara: roll to Salt Flat, buy
  - Zack: roll to Salt Flat
  - expect: {cash: {Zack: 1460}}  # 1500 - 2 * 20
  - Yara: upgrade Salt Flat, roll to Oasis
  - Zack: roll to Salt Flat
  - expect: {cash: {Zack: 1400}}  # 1460 - 60
  - Yara: upgrade Salt Flat x4, roll to Oasis
  - Zack: roll to Salt Flat
expect:
  cash: {Yara: 2100, Zack: 600}  # 1500 - 100 - 5 * 40 + 40 + 60 + 800, and 1400 - 800
