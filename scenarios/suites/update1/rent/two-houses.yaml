title: Two houses double the rent for one house
topic: rent
board: orchard
players: [Mae, Nico]
moves:
  - Mae: roll to Cider Press, buy
  - Nico: roll to Gate
  - Mae: upgrade Cider Press x2, roll to Gate
  - Nico: roll to Cider Press
expect:
  cash: {Mae: 1240, Nico: 1360}  # 1500 - 200 - 2 * 100 + 140, and 1500 - 70 * 2
