title: Half of an odd cost is rounded down, for a house and for a hotel
topic: selling
board:
  - {go: Market Cross}
  - {property: Fish Stall, set: 0}
  - {property: Pie Shop, set: 1, cost: 100, house_cost: 35}
  - {property: Hat Shop, set: 1, cost: 80}
players: [Tina, Uri]
moves:
  - Tina: roll to Pie Shop, buy
  - Uri: roll to Market Cross
  - Tina: roll to Hat Shop, buy
  - Uri: roll to Market Cross
  - Tina: upgrade Pie Shop x5, sell Pie Shop x3
  - Tina: roll to Market Cross
  - Uri: roll to Market Cross
expect:
  prints: 0. Pie Shop [$17]
  cash: {Tina: 1196}  # 1500 - 100 - 80 - 5 * 35 + 3 * 17
