title: A player who is one dollar short must sell, here their only house
topic: forced-sale
rules: {starting_cash: 799}
board: tollway
players: [Troy, Ursula]
moves:
  - Troy: roll to Toll Bridge, buy
  - Ursula: roll to Roadside Inn, buy
  - Troy: roll to Depot
  - Ursula: upgrade Roadside Inn, roll to Toll Bridge, sell Roadside Inn
expect:
  cash: {Ursula: 49}  # 799 - 200 - 100 = 499; + 50 - 500
  out: []
