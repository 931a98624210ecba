title: Selling neither ends the turn nor counts toward the turn limit
topic: selling
rules: {turn_limit: 6}
board: canal
players: [Olive, Piet]
moves:
  - Olive: roll to Pump House, buy
  - Piet: sell, roll to Lock Gate
  - Olive: upgrade Pump House x2, sell Pump House x2, roll to Lock Gate
  - Piet: roll to Lock Gate
  - expect: {turns: 4, next: Olive}
  - Olive: roll to Lock Gate
  - Piet: leave
expect:
  turns: 6
