title: A second bankruptcy passes on the properties that the first one brought
topic: bankruptcy
rules: {starting_cash: 300}
board:
  - {go: Quarry Gate}
  - {property: Gravel Pit, set: 0, cost: 100}
  - {property: Lime Works, set: 0, cost: 100, rent: 250}
  - {property: Marble Hall, set: 1, cost: 100, rent: 450}
players: [Arvid, Benita, Caspar, Delia]
moves:
  - Arvid: roll to Gravel Pit, buy
  - Benita: roll to Lime Works, buy
  - Caspar: roll to Marble Hall, buy
  - Delia: roll to Quarry Gate
  - Arvid: roll to Lime Works  # owes 250, and has 200
  - expect: {owners: {Gravel Pit: Benita}, cash: {Benita: 400}}  # 300 - 100 + 200
  - Benita: roll to Marble Hall  # owes 450
  - Caspar: roll to Quarry Gate
  - Delia: roll to Gravel Pit
expect:
  out: [Arvid, Benita]
  owners: {Gravel Pit: Caspar, Lime Works: Caspar}
  cash: {Caspar: 610, Delia: 290}  # 300 - 100 + 400 + 10, and 300 - 10
