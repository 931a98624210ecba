title: A hotel that is sold by force leaves its houses, which charge their own rent and can be built on
topic: forced-sale
rules: {starting_cash: 790}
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
  - Dale: upgrade Log Cabin x5, roll to Ski Lift, sell Log Cabin
  - expect: {upgrades: {Log Cabin: hhhh}, cash: {Dale: 10}}  # 790 - 100 - 50 - 5 * 80 + 40 - 270
  - Elsa: roll to Log Cabin
  - Dale: upgrade Log Cabin, roll to Trail Head
expect:
  cash: {Dale: 170}  # 10 + 30 * 8 - 80
  upgrades: {Log Cabin: H}
