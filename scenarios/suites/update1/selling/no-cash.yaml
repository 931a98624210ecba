title: A player with no cash at all can sell
topic: selling
rules: {starting_cash: 300}
board: orchard
players: [Gideon, Halle]
moves:
  - Gideon: roll to Cider Press, buy
  - Halle: roll to Gate
  - Gideon: upgrade Cider Press
  - expect: {cash: {Gideon: 0}}  # 300 - 200 - 100
  - Gideon: sell Cider Press
  - Gideon: roll to Gate
  - Halle: roll to Gate
expect:
  cash: {Gideon: 50}
  upgrades: {Cider Press: none}
