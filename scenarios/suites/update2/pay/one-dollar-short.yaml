title: A player who is one dollar short goes bankrupt, and their properties become unowned
topic: pay
rules: {starting_cash: 419}
board: customs
players: [Eden, Fitz, Gale]
moves:
  - Eden: roll to Warehouse, buy
  - Fitz: roll to Border
  - Gale: roll to Border
  - Eden: roll to Import Duty  # with 419 - 120 = 299
expect:
  prints: Eden went bankrupt by landing on Import Duty
  owners: {Warehouse: none}
  out: [Eden]
