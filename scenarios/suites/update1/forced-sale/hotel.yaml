title: A hotel is sold first, and then the houses that come back
topic: forced-sale
rules: {starting_cash: 750}
board:
  - {go: Trail Head}
  - {property: Log Cabin, set: 0, cost: 100, house_cost: 80}
  - {property: Wood Shed, set: 0, cost: 50}
  - {property: Ski Lift, set: 1, cost: 60, rent: 270}
players: [Dale, Elsa]
moves:
  - Dale: roll to Log Cabin, buy
  - Elsa: roll to Ski Lift, buy
  - Dale: roll to Wood Shed, buy
  - Elsa: roll to Trail Head
  - Dale: upgrade Log Cabin x5, roll to Ski Lift, sell Log Cabin x2
expect:
  cash: {Dale: 10}  # 750 - 100 - 50 - 5 * 80 + 2 * 40 - 270
  upgrades: {Log Cabin: hhh}
