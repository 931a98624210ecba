title: A property won at auction earns rent, and completes a set to build on
topic: auction
rules: {auctions: yes}
board: orchard
players: [Greta, Homer]
moves:
  - Greta: roll to Apple Row, buy
  - Homer: roll to Pear Walk, pass
  - Greta: bid 45
  - Homer: pass
  - expect: {cash: {Homer: 1500}}  # no rent for the landing that began the auction
  - Greta: roll to Gate
  - Homer: roll to Pear Walk
  - Greta: upgrade Pear Walk
  - Greta: roll to Gate
  - Homer: roll to Gate
expect:
  cash: {Greta: 1314, Homer: 1491}  # 1500 - 100 - 45 + 9 - 50, and 1500 - 9
