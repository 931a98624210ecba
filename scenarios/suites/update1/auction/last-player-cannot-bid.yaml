title: The last of four is dropped for want of cash, after another has left, at bids past 65,535
topic: auction
rules: {starting_cash: 100000, auctions: yes}
board: railway
players: [Rosalind, Soren, Tamsin, Umberto]
moves:
  - Rosalind: roll to Terminus
  - Soren: leave
  - Tamsin: roll to Terminus
  - Umberto: roll to North Halt, buy
  - Rosalind: roll to West Halt, pass
  - Rosalind: bid 66000
  - Tamsin: bid 70000
  - Rosalind: pass
expect:
  never_prints: "Umberto, enter a bid"  # he has 100,000 - 40,000
  owners: {West Halt: Tamsin}
  cash: {Tamsin: 30000}
