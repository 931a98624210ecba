title: Nine houses are all shown, though they overflow the column
topic: display
rules: {houses_before_hotel: 9}
board: desert
players: [Gwen, Theo]
moves:
  - Gwen: roll to Salt Flat, buy
  - Theo: roll to Oasis
  - Gwen: upgrade Salt Flat x9
expect:
  upgrades: {Salt Flat: hhhhhhhhh}
