title: With even building and no houses before hotels, a bare set takes hotels, also after one is sold
topic: upgrading
rules: {build_evenly: yes, houses_before_hotel: 0}
board: orchard
players: [Odette, Pascal]
moves:
  - Odette: roll to Apple Row, buy
  - Pascal: roll to Gate
  - Odette: roll to Pear Walk, buy
  - Pascal: roll to Gate
  - Odette: upgrade Pear Walk, upgrade Apple Row, sell Pear Walk, upgrade Pear Walk
  - Odette: roll to Gate
  - Pascal: roll to Gate
expect:
  upgrades: {Apple Row: H, Pear Walk: H}
  cash: {Odette: 1155}  # 1500 - 100 - 120 - 2 * 50 + 25 - 50
