title: The multiplier comes with a set that a bankruptcy completes, and goes when its owner leaves
topic: rent
rules: {set_multiplier: 2, starting_cash: 600}
board: tollway
players: [Bettina, Casimir, Dorian, Esme]
moves:
  - Bettina: roll to Farm Lane, buy
  - Casimir: roll to Mill Road, buy
  - Dorian: roll to Depot
  - Esme: roll to Depot
  - Bettina: roll to Toll Bridge, buy
  - Casimir: roll to Toll Bridge  # owes 500 x 2, and has 500
  - Dorian: roll to Farm Lane
  - expect: {cash: {Dorian: 588}, owners: {Mill Road: Bettina}}  # 600 - 6 x 2
  - Esme: roll to Depot
  - Bettina: upgrade Farm Lane, leave
  - Dorian: roll to Farm Lane, buy
  - Esme: roll to Farm Lane
expect:
  cash: {Esme: 594}  # 600 - 6
