format: 1
title: Plain rent
topic: rent
rules: {starting_cash: 900}
board:
  - {go: Start, salary: 0}
  - {property: Café, cost: 80, rent: 12}
  - {pay: Toll, amount: 30}
  - {free_parking: Park}
  - {jail: Brig}
  - {go_to_jail: Patrol, to: Brig}
moves:
  - Al: roll to Café, buy
  - Bea: roll to Café
expect:
  cash: {Al: 832, Bea: 888}
