title: A forced sale for a Pay space is made evenly, and lists and refunds a hotel and a last house at their own costs
topic: pay
rules: {starting_cash: 700, build_evenly: yes, houses_before_hotel: 1}
board:
  - {go: Ferry Slip, salary: 0}
  - {property: Rope Walk, set: 0, intraset: 1, cost: 100, house_cost: 40, hotel_cost: 150}
  - {property: Sail Loft, set: 0, intraset: 0, cost: 100, house_cost: 60, hotel_cost: 170}
  - {pay: Harbour Dues, amount: 360}
players: [Nuala, Osric]
moves:
  - Nuala: roll to Rope Walk, buy
  - Osric: roll to Ferry Slip
  - Nuala: roll to Sail Loft, buy
  - Osric: roll to Ferry Slip
  - Nuala: upgrade Sail Loft, upgrade Rope Walk x2
  - Nuala: roll to Harbour Dues, sell Rope Walk x2, sell Sail Loft
expect:
  cash: {Nuala: 15}  # 700 - 2 * 100 - 60 - 40 - 150 + 75 + 20 + 30 - 360
  out: []
