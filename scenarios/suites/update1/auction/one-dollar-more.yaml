title: A bid one dollar above the high bid leads
topic: auction
rules: {auctions: yes}
board: summit
players: [Hattie, Ivan]
moves:
  - Hattie: roll to North Face, pass
  - Hattie: bid 7
  - Ivan: bid 8
  - Hattie: bid 9
  - Ivan: pass
expect:
  cash: {Hattie: 1491, Ivan: 1500}  # 1500 - 9
