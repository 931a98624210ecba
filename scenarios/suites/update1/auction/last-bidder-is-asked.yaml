title: The last bidder is still asked when all before them declined, and wins with $1
topic: auction
rules: {auctions: yes}
board: desert
players: [Earl, Fran, Gus]
moves:
  - Earl: roll to Red Dune, pass
  - Earl: pass
  - Fran: pass
  - Gus: bid 1
expect:
  cash: {Gus: 1499}
  owners: {Red Dune: Gus}
