title: A bidder whose cash only matches the high bid, or is below it, is dropped unasked
topic: auction
rules: {auctions: yes, starting_cash: 300}
board: campus
players: [Sid, Tam, Uli, Viv]
moves:
  - Sid: roll to Main Quad
  - Tam: roll to Art Studio, buy  # leaves 210
  - Uli: roll to Music Hall, buy  # leaves 190
  - Viv: roll to Chem Lab, pass
  - Sid: bid 210
  - Viv: pass
expect:
  never_prints: ["Tam, enter a bid", "Uli, enter a bid"]
  cash: {Sid: 90}  # 300 - 210
