title: An upgrade that costs one dollar too much is left out of the list, and the rest of its set is not
topic: upgrading
rules: {starting_cash: 469}
board:
  - {go: Bandstand}
  - {property: Rose Bed, set: 1, cost: 250, house_cost: 120}
  - {property: Duck Pond, set: 1, cost: 100, house_cost: 60}
  - {property: Tea Hut, set: 0}  # the last property is not of the last set
players: [Opal, Paul]
moves:
  - Opal: roll to Rose Bed, buy
  - Paul: roll to Bandstand
  - Opal: roll to Duck Pond, buy
  - Paul: roll to Bandstand
  - Opal: upgrade Duck Pond  # with 469 - 250 - 100 = 119
  - Opal: upgrade  # with 59
  - Opal: roll to Bandstand
  - Paul: roll to Bandstand
expect:
  prints: ["upgrade? 0. Duck Pond [$60] Your choice:", You don't have any properties that you can upgrade]
  cash: {Opal: 59}
