title: A player who is one dollar short must sell, here their only house
topic: forced-sale
rules: {starting_cash: 739}
board: turnpike
players: [Troy, Ursula]
moves:
  - Troy: roll to Toll Bridge, buy
  - Ursula: roll to Farm Lane, buy
  - Troy: roll to Depot
  - Ursula: roll to Mill Road, buy
  - Troy: roll to Depot
  - Ursula: upgrade Mill Road, roll to Toll Bridge, sell Mill Road
expect:
  cash: {Ursula: 19}  # 739 - 2 * 100 - 40 = 499; + 20 - 500
  out: []
