title: Exactly the rent is enough, whether it is a base rent, that of a house or that of a hotel
topic: forced-sale
rules: {starting_cash: 520}
board:
  - {go: Old Gate}
  - {property: Salt Lane, set: 0, cost: 10, rent: 500}
  - {property: Pepper Lane, set: 0, cost: 10}
  - {property: Mint Court, set: 1, cost: 10, house_cost: 10, house_rent: 500}
  - {property: Sage Court, set: 2, cost: 10, house_cost: 10, hotel_rent: 500}
  - {property: First Stall, set: 3, cost: 10, house_cost: 10}
  - {property: Second Stall, set: 4, cost: 10, house_cost: 10}
  - {property: Third Stall, set: 5, cost: 10, house_cost: 10}
players: [Oren, Petra, Quincy, Rhea]
moves:
  - Oren: roll to Salt Lane, buy
  - Petra: roll to First Stall, buy
  - Quincy: roll to Second Stall, buy
  - Rhea: roll to Third Stall, buy
  - Oren: roll to Mint Court, buy
  - Petra: upgrade First Stall, roll to Salt Lane
  - Quincy: upgrade Second Stall, roll to Old Gate
  - Rhea: upgrade Third Stall, roll to Old Gate
  - Oren: upgrade Mint Court, roll to Sage Court, buy
  - Petra: roll to Old Gate
  - Quincy: roll to Mint Court
  - Rhea: roll to Third Stall
  - Oren: upgrade Sage Court x5, roll to Old Gate
  - Petra: roll to First Stall
  - Quincy: roll to Old Gate
  - Rhea: roll to Sage Court
expect:
  never_prints: Pick an upgrade to sell
  cash: {Oren: 1930, Petra: 0, Quincy: 0, Rhea: 0}  # 520 - 3 * 10 - 6 * 10 + 3 * 500; 520 - 10 - 10 - 500
  out: []
