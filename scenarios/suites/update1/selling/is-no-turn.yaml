title: Selling neither ends the turn nor counts toward the turn limit
topic: selling
rules: {turn_limit: 8}
board: summit
players: [Olive, Piet]
moves:
  - Olive: roll to North Face, buy
  - Piet: sell, roll to Base Camp
  - Olive: roll to South Col, buy
  - Piet: roll to Base Camp
  - Olive: upgrade South Col x2, sell South Col x2, roll to Base Camp
  - Piet: roll to Base Camp
  - expect: {turns: 6, next: Olive}
  - Olive: roll to Base Camp
  - Piet: leave
expect:
  turns: 8
