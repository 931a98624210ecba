title: All who are still in the game are asked in each auction, also after an earlier player has left
topic: auction
rules: {auctions: yes}
board: campus
players: [Gus, Hana, Ivo]
moves:
  - Gus: leave
  - Hana: roll to Chem Lab, pass
  - Hana: pass
  - Ivo: pass
  - Ivo: roll to Art Studio, pass
  - Hana: bid 5
  - Ivo: bid 9
  - Hana: pass
expect:
  cash: {Hana: 1500, Ivo: 1491}
  owners: {Chem Lab: none, Art Studio: Ivo}
