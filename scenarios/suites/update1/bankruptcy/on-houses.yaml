title: The owner gets everything from a player who can't pay the rent of a house
topic: bankruptcy
rules: {starting_cash: 400}
board:
  - {go: Ring Road}
  - {property: Glass Tower, set: 0, cost: 100, house_cost: 50, house_rent: 450}
  - {property: Brick Yard, set: 1, cost: 60}
players: [Sunil, Tove, Ulric]
moves:
  - Sunil: roll to Glass Tower, buy
  - Tove: roll to Brick Yard, buy
  - Ulric: roll to Ring Road
  - Sunil: upgrade Glass Tower, roll to Ring Road
  - Tove: roll to Glass Tower
expect:
  out: [Tove]
  next: Ulric
  cash: {Sunil: 590}  # 400 - 100 - 50, and Tove's 400 - 60
  owners: {Brick Yard: Sunil}
