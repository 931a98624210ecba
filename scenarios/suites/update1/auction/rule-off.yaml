title: With the rule off, neither a declined nor an unaffordable property is auctioned
topic: auction
rules: {starting_cash: 200, build_evenly: yes, free_parking_pot: yes}  # no other Yes turns auctions on
board: desert
players: [Odin, Posy]
moves:
  - Odin: roll to Salt Flat, pass
  - Posy: roll to Red Dune
expect:
  never_prints: auction
