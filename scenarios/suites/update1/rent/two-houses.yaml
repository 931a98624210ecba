title: Two houses double the rent for one house
topic: rent
board: orchard
players: [Mae, Nico]
moves:
  - Mae: roll to Pear Walk, buy
  - Nico: roll to Gate
  - Mae: roll to Apple Row, buy
  - Nico: roll to Gate
  - Mae: upgrade Pear Walk x2, roll to Gate
  - Nico: roll to Pear Walk
expect:
  cash: {Mae: 1240, Nico: 1440}  # 1500 - 120 - 100 - 2 * 50 + 60, and 1500 - 30 * 2
