title: Neither a visit to the jail nor a bankruptcy to another player changes the pot
topic: free-parking
rules: {free_parking_pot: yes, starting_cash: 300}
board:
  - {go: Slip Road}
  - {pay: Toll Plaza, amount: 45}
  - {jail: Pound}
  - {property: Motel, cost: 100, rent: 400}
  - {free_parking: Services}
players: [Isidore, Jacinta, Keanu]
moves:
  - Isidore: roll to Toll Plaza
  - Jacinta: roll to Motel, buy
  - Keanu: roll to Pound
  - Isidore: roll to Motel  # owes 400, and has 255
  - expect: {pot: 45, cash: {Jacinta: 455, Keanu: 300}}  # 300 - 100 + 255
  - Jacinta: roll to Services
expect:
  prints: Jacinta got $45 for landing on Services
  cash: {Jacinta: 500}  # 455 + 45
