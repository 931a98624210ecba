title: A player who is one dollar short goes bankrupt, and the owner gets only what they had
topic: bankruptcy
rules: {starting_cash: 499}
board: tollway
players: [Phil, Queenie]
moves:
  - Phil: roll to Toll Bridge, buy
  - Queenie: roll to Toll Bridge
expect:
  prints: Queenie went bankrupt to Phil for landing on Toll Bridge
  cash: {Phil: 948}  # 499 - 50 + 499
  winners: [Phil]
