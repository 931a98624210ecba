title: A set that is completed at auction multiplies rent, also after selling its one house
topic: rent
rules: {auctions: yes, set_multiplier: 3}
board: orchard
players: [Zelda, Anselm]
moves:
  - Zelda: roll to Apple Row, buy
  - Anselm: roll to Pear Walk, pass
  - Zelda: bid 40
  - Anselm: pass
  - Zelda: roll to Gate
  - Anselm: roll to Apple Row
  - expect: {cash: {Anselm: 1476}}  # 1500 - 8 x 3
  - Zelda: upgrade Pear Walk, sell Pear Walk, roll to Gate
  - Anselm: roll to Pear Walk
expect:
  cash: {Anselm: 1449}  # - 9 x 3
