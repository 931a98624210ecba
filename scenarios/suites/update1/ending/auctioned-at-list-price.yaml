title: A property won at auction counts at its cost, not at the bid
topic: ending
rules: {turn_limit: 1, auctions: yes}
board: orchard
players: [Tova, Ugur]
moves:
  - Tova: roll to Cider Press, pass
  - Tova: pass
  - Ugur: bid 199
expect:
  winners: [Ugur]  # 1301 + 200, against 1500
