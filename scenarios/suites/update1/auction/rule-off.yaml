title: With the rule off, neither a declined nor an unaffordable property is auctioned
topic: auction
rules: {starting_cash: 200}
board: desert
players: [Odin, Posy]
moves:
  - Odin: roll to Salt Flat, pass
  - Posy: roll to Red Dune
expect:
  never_prints: auction
