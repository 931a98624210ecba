title: Of two properties with one name, the chosen one gets the house
topic: upgrading
board:
  - {go: Bus Stop}
  - {property: Twin Oaks, set: 0, cost: 100, house_cost: 20}
  - {property: Twin Oaks, set: 0, cost: 110, house_cost: 30}
players: [Kent, Lucy]
moves:
  - Kent: roll to space 1, buy
  - Lucy: roll to Bus Stop
  - Kent: roll to space 2, buy
  - Lucy: roll to Bus Stop
  - Kent: upgrade space 2
expect:
  upgrades: {space 1: none, space 2: h}
  cash: {Kent: 1260}  # 1500 - 100 - 110 - 30
