title: A prisoner still bids, their turns count toward the limit, and a visitor beside them stays free
topic: jail
rules: {auctions: yes, turn_limit: 4}
board: county
players: [Anders, Bronwen]
moves:
  - Anders: roll to Speed Trap
  - Bronwen: roll to County Jail
  - Anders: stay, roll 1 2
  - Bronwen: roll to Hay Farm, pass
  - Anders: bid 40
  - Bronwen: pass
expect:
  never_prints: Bronwen you are in jail
  next: nobody
  cash: {Anders: 1460, Bronwen: 1500}  # 1500 - 40
  winners: [Anders]  # 1460 + 100, against 1500
