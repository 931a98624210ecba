title: Set 10 is listed after set 9, and choice 10 is read whole
topic: upgrading
board:
  - {go: Ground Floor}
  - {property: Flat A, set: 0}
  - {property: Flat B, set: 1}
  - {property: Flat C, set: 2}
  - {property: Flat D, set: 3}
  - {property: Flat E, set: 4, rent: 1}
  - {property: Flat F, set: 5}
  - {property: Flat G, set: 6}
  - {property: Flat J, set: 7}
  - {property: Flat K, set: 8}
  - {property: Flat L, set: 9}
  - {property: Roof Garden, set: 10}
players: [Petra, Rudy]
moves:
  - Petra: roll to Flat E, buy
  - Rudy: roll to Flat E
  - Petra: roll to Flat L, buy
  - Rudy: roll to Ground Floor
  - Petra: roll to Flat C, buy
  - Rudy: roll to Flat E
  - Petra: roll to Flat J, buy
  - Rudy: roll to Ground Floor
  - Petra: roll to Flat A, buy
  - Rudy: roll to Flat E
  - Petra: roll to Flat F, buy
  - Rudy: roll to Ground Floor
  - Petra: roll to Roof Garden, buy
  - Rudy: roll to Flat E
  - Petra: roll to Flat D, buy
  - Rudy: roll to Ground Floor
  - Petra: roll to Flat K, buy
  - Rudy: roll to Flat E
  - Petra: roll to Flat B, buy
  - Rudy: roll to Ground Floor
  - Petra: roll to Flat G, buy
  - Rudy: roll to Flat E
  - Petra: upgrade Roof Garden
  - Petra: roll to Ground Floor
  - Rudy: roll to Ground Floor
expect:
  prints: 9. Flat L [$50] 10. Roof Garden [$50]
  upgrades: {Roof Garden: h}
