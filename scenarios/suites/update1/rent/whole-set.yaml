title: The last property of a set brings the multiplier to all of it, and to no other set
topic: rent
rules: {set_multiplier: 3}
board: bazaar
players: [Fern, Gabe]
moves:
  - Fern: roll to Tea Stall, buy
  - Gabe: roll to Tea Stall
  - Fern: roll to Spice Cart, buy
  - Gabe: roll to Tea Stall
  - expect: {cash: {Gabe: 1492}}  # 1500 - 4 - 4: two properties, but of different sets
  - Fern: roll to Rug Shop, buy
  - Gabe: roll to Tea Stall
  - Fern: roll to Fountain
  - Gabe: roll to Spice Cart
expect:
  cash: {Fern: 1305, Gabe: 1475}  # 1500 - 60 - 70 - 90 + 25, and 1492 - 3 * 4 - 5
