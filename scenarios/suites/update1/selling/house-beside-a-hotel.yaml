title: Without even building, a house can be sold beside a hotel, and each refund is the property's own
topic: selling
board:
  - {go: Park Gate}
  - {property: Boat House, set: 0}
  - {property: Lodge, set: 1, cost: 100, house_cost: 30}
  - {property: Mansion, set: 1, cost: 200, house_cost: 80}
players: [Marisol, Niall]
moves:
  - Marisol: roll to Lodge, buy
  - Niall: roll to Park Gate
  - Marisol: roll to Mansion, buy
  - Niall: roll to Park Gate
  - Marisol: upgrade Lodge, upgrade Mansion x5, sell Lodge
  - expect: {upgrades: {Lodge: none, Mansion: H}, cash: {Marisol: 785}}  # 1500 - 300 - 30 - 5 * 80 + 15
  - Marisol: sell Mansion
  - Marisol: roll to Park Gate
  - Niall: roll to Park Gate
expect:
  upgrades: {Mansion: hhhh}
  cash: {Marisol: 825}  # 785 + 40
