title: A player who is short of the rent sells a house, pays, and keeps the rest
topic: forced-sale
rules: {starting_cash: 880}
board: tollway
players: [Ravi, Skye]
moves:
  - Ravi: roll to Roadside Inn, buy
  - Skye: roll to Toll Bridge, buy
  - Ravi: upgrade Roadside Inn x2, roll to Toll Bridge, sell Roadside Inn
expect:
  prints: |  # 880 - 200 - 2 * 100
    You have $480 but you owe $500
    Pick an upgrade to sell to make up the difference
    0. Roadside Inn [$50]
    Your choice: Ravi paid Skye $500 for landing on Toll Bridge
  cash: {Ravi: 30, Skye: 1330}  # 480 + 50 - 500, and 880 - 50 + 500
  upgrades: {Roadside Inn: h}
