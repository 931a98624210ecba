title: The pot gets what a forced sale of an upgrade raised, but no bid or leaver's cash, and taking it keeps the reroll
topic: free-parking
rules: {free_parking_pot: yes, auctions: yes, max_rerolls: 1, starting_cash: 400}
board: customs
players: [Gaspar, Honor, Ingmar]
moves:
  - Gaspar: roll to Warehouse, pass
  - Gaspar: bid 50
  - Honor: pass
  - Ingmar: pass
  - Honor: roll to Border
  - Ingmar: leave
  - Gaspar: upgrade Warehouse, roll to Import Duty, sell Warehouse
  - Honor: roll double to Rest Area, roll to Border
expect:
  prints: Honor got $300 for landing on Rest Area
  cash: {Gaspar: 10, Honor: 700}  # 400 - 50 - 80 + 40 - 300, and 400 + 300
  next: Gaspar
