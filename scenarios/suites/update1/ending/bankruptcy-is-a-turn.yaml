title: A turn that ends in a bankruptcy counts, in a game that nobody leaves
topic: ending
rules: {turn_limit: 3, starting_cash: 450}
board: tollway
players: [Gil, Hana, Ilse]
moves:
  - Gil: roll to Toll Bridge, buy
  - Hana: roll to Toll Bridge
  - Ilse: roll to Depot
expect:
  next: nobody
  winners: [Gil]  # 450 + 450, against 450
