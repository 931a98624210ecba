title: Of two properties whose names differ only in the last word, the chosen one gets the house
topic: upgrading
board:
  - {go: Bus Stop}
  - {property: Twin Oaks A, set: 0, cost: 100, house_cost: 20}
  - {property: Twin Oaks B, set: 0, cost: 110, house_cost: 30}
players: [Kent, Lucy]
moves:
  - Kent: roll to Twin Oaks A, buy
  - Lucy: roll to Bus Stop
  - Kent: roll to Twin Oaks B, buy
  - Lucy: roll to Bus Stop
  - Kent: upgrade Twin Oaks B
  - Kent: roll to Bus Stop
  - Lucy: roll to Bus Stop
expect:
  upgrades: {Twin Oaks A: none, Twin Oaks B: h}
  cash: {Kent: 1260}  # 1500 - 100 - 110 - 30
