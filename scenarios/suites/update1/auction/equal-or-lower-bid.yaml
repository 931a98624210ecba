title: A bid that equals the high bid, or is below it, drops the bidder and changes nothing
topic: auction
rules: {auctions: yes}
board: canal
players: [Jill, Ken, Lia, Mo]
moves:
  - Jill: roll to Iron Bridge, pass
  - Jill: bid 40
  - Ken: bid 40
  - Lia: bid 15
  - Mo: bid 39
expect:
  prints: Jill won Iron Bridge for $40
  cash: {Jill: 1460, Ken: 1500, Lia: 1500, Mo: 1500}
