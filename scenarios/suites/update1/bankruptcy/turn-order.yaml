title: Play passes over all who are out, and skips nobody else
topic: bankruptcy
rules: {starting_cash: 300}
board: tollway
players: [Ava, Bo, Cid, Di, Ed]
moves:
  - Ava: roll to Toll Bridge, buy
  - Bo: roll to Toll Bridge
  - Cid: leave
  - Di: roll to Depot
  - Ed: leave
  - Ava: roll to Depot
  - Di: roll to Depot
expect:
  out: [Bo, Cid, Ed]
  next: Ava
