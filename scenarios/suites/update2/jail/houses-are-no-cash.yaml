title: A prisoner on space 10 who could raise the fee only by selling is not offered an early release
topic: jail
rules: {starting_cash: 260}
board:
  - {go: Causeway}
  - {jail: Gate House, turns: 1, fee: 20}
  - {property: Net Loft, set: 0, cost: 100, house_cost: 100}
  - {property: Oyster Bed, set: 1}
  - {property: Salt Pan, set: 1}
  - {go_to_jail: Coast Guard, to: The Hulk}
  - {property: Sea Wall, set: 2}
  - {property: Shingle Bank, set: 2}
  - {property: Tide Mill, set: 3}
  - {property: Mud Flat, set: 3}
  - {jail: The Hulk, turns: 2, fee: 80}
players: [Eloise, Fergus]
moves:
  - Eloise: roll to Net Loft, buy
  - Fergus: roll to Causeway
  - Eloise: upgrade Net Loft, roll to Coast Guard
  - Fergus: roll to Causeway
  - Eloise: roll 1 2
expect:
  never_prints: leave jail early
  positions: {Eloise: The Hulk}
  cash: {Eloise: 60}  # 260 - 100 - 100; the house would bring 50
  upgrades: {Net Loft: h}
