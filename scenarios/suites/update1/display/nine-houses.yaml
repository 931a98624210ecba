title: Nine houses on two properties are all shown, though one has more than four
topic: display
rules: {houses_before_hotel: 7}
board: desert
players: [Gwen, Theo]
moves:
  - Gwen: roll to Salt Flat, buy
  - Theo: roll to Red Dune, buy
  - Gwen: upgrade Salt Flat x7, roll to Oasis
  - Theo: upgrade Red Dune x2
  - Theo: roll to Oasis
  - Gwen: roll to Oasis
expect:
  upgrades: {Salt Flat: hhhhhhh, Red Dune: hh}
