title: The last player wins with a net worth of $0
topic: ending
rules: {starting_cash: 100}
board:
  - {go: Ferry Slip}
  - {property: Toll House, cost: 100, rent: 100}
players: [Hilda, Idris]
moves:
  - Hilda: roll to Toll House, buy
  - Idris: roll to Toll House
  - expect: {cash: {Idris: 0}}  # 100 - 100
  - Hilda: leave
expect:
  winners: [Idris]
