title: With no houses before a hotel, the first upgrade is the hotel
topic: upgrading
rules: {houses_before_hotel: 0}
board: desert
players: [Tom, Ula]
moves:
  - Tom: roll to Red Dune, buy
  - Ula: roll to Oasis
  - Tom: upgrade Red Dune, upgrade
  - Tom: roll to Oasis
  - Ula: roll to Oasis
expect:
  prints: You don't have any properties that you can upgrade
  upgrades: {Red Dune: H}
  cash: {Tom: 1130}  # 1500 - 250 - 120
