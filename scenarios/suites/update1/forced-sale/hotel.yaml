title: A hotel is sold first, and then the houses that come back
topic: forced-sale
rules: {starting_cash: 700}
board:
  - {go: Trail Head}
  - {property: Log Cabin, set: 0, cost: 100, house_cost: 80}
  - {property: Ski Lift, set: 1, cost: 60, rent: 270}
players: [Dale, Elsa]
moves:
  - Dale: roll to Log Cabin, buy
  - Elsa: roll to Ski Lift, buy
  - Dale: upgrade Log Cabin x5, roll to Ski Lift, sell Log Cabin x2
expect:
  cash: {Dale: 10}  # 700 - 100 - 5 * 80 + 2 * 40 - 270
  upgrades: {Log Cabin: hhh}
