title: Selling a hotel puts back as many houses as the rules say
topic: selling
rules: {houses_before_hotel: 2}
board: desert
players: [Axel, Bree]
moves:
  - Axel: roll to Red Dune, buy
  - Bree: roll to Oasis
  - Axel: upgrade Red Dune x3, sell Red Dune
  - Axel: roll to Oasis
  - Bree: roll to Oasis
expect:
  upgrades: {Red Dune: hh}
  cash: {Axel: 950}  # 1500 - 250 - 3 * 120 + 60
