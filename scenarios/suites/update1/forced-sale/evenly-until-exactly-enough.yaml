title: With even building, a player with no cash sells until it equals the debt, from a list by set id and intraset id
topic: forced-sale
rules: {build_evenly: yes, starting_cash: 340}
board:
  - {go: Lock Gate, salary: 0}
  - {property: Tow Path, set: 0, intraset: 1, cost: 100, house_cost: 30}
  - {property: Boat Yard, set: 0, intraset: 0, cost: 100, house_cost: 40}
  - {property: Weir House, set: 1, cost: 50, rent: 50}
players: [Imre, Jutta]
moves:
  - Imre: roll to Tow Path, buy
  - Jutta: roll to Weir House, buy
  - Imre: roll to Boat Yard, buy
  - Jutta: roll to Lock Gate
  - Imre: upgrade Tow Path, upgrade Boat Yard x2, upgrade Tow Path
  - Imre: roll to Weir House, sell Tow Path, sell Boat Yard, sell Tow Path
expect:
  prints:
    - You have $0 but you owe $50
    - "difference 0. Boat Yard [$20] 1. Tow Path [$15] Your choice:"
  cash: {Imre: 0}  # 340 - 2 * 100 - 2 * 30 - 2 * 40 + 15 + 20 + 15 - 50
  upgrades: {Boat Yard: h, Tow Path: none}
