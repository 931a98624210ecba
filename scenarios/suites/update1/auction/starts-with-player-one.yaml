title: Bidding starts with player 1 whoever landed, and play then goes on from the one who landed
topic: auction
rules: {auctions: yes}
board: harbour
players: [Beth, Carl, Dana]
moves:
  - Beth: roll to Start
  - Carl: roll to Dock, pass
  - Beth: bid 30
  - Carl: pass
  - Dana: pass
expect:
  cash: {Beth: 1470}  # 1500 - 30
  next: Dana
