title: A player with $0 is not asked even for the opening bid, and one with $1 is
topic: auction
rules: {auctions: yes, starting_cash: 101}
board:
  - {go: Flea Market}
  - {property: Book Stall, set: 0, cost: 101}
  - {property: Toy Stall, set: 0, cost: 100}
  - {property: Map Stall, set: 0, cost: 60}
players: [Yara, Zion]
moves:
  - Yara: roll to Book Stall, buy
  - Zion: roll to Toy Stall, buy
  - Yara: roll to Map Stall
  - Zion: bid 1
expect:
  never_prints: Yara, enter a bid
  owners: {Map Stall: Zion}
