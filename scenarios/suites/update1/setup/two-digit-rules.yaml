title: The multipliers and the number of houses are read in full when they have two digits
topic: setup
rules: {set_multiplier: 12, houses_before_hotel: 10, go_multiplier: 15}
board:
  - {go: Counting House, salary: 10}
  - {property: Wool Store, set: 0, cost: 100, house_cost: 20, rent: 7}
  - {property: Dye Works, set: 1}
  - {property: Bleach Field, set: 1}
  - {property: Cloth Hall, set: 1}
players: [Ingrid, Joaquin]
moves:
  - Ingrid: roll 2 4, buy  # past Go to Wool Store
  - Joaquin: roll 2 4
  - expect: {cash: {Joaquin: 1426}}  # 1500 + 10 - 12 * 7
  - Ingrid: upgrade Wool Store x2, roll 1 3  # to Go
expect:
  upgrades: {Wool Store: hh}
  cash: {Ingrid: 1604}  # 1500 + 10 - 100 + 84 - 2 * 20 + 15 * 10
