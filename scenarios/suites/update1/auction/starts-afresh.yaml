title: Each auction starts at $1 with no leader, and with those who dropped out of the last
topic: auction
rules: {auctions: yes}
board: campus
players: [Edna, Finch]
moves:
  - Edna: roll to Chem Lab, pass
  - Edna: pass
  - Finch: bid 80
  - Finch: roll to Art Studio, pass
  - Edna: bid 3
  - Finch: pass
  - Edna: roll to Music Hall, pass
  - Edna: pass
  - Finch: pass
expect:
  cash: {Edna: 1497, Finch: 1420}
  owners: {Chem Lab: Finch, Art Studio: Edna, Music Hall: none}
