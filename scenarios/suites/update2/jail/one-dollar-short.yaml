title: A player who is one dollar short is not offered an early release, and goes bankrupt on the fee
topic: jail
rules: {starting_cash: 144}
board:
  - {go: Dockside}
  - {jail: The Brig, turns: 1, fee: 45}
  - {property: Fish Hut, cost: 100}
  - {go_to_jail: Press Gang}
players: [Kirk, Lois, Milt]
moves:
  - Kirk: roll to Fish Hut, buy
  - Lois: roll to Dockside
  - Milt: roll to Dockside
  - Kirk: roll to Press Gang
  - Lois: roll to Dockside
  - Milt: roll to Dockside
  - Kirk: roll 1 2
  - Lois: roll to Dockside
  - Milt: roll to Dockside
expect:
  never_prints: leave jail early
  prints: Kirk went bankrupt when paying to leave jail
  owners: {Fish Hut: none}
  next: Lois
