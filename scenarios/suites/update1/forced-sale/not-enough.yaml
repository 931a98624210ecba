title: A player who can't raise the rent still sells everything, and the owner gets the proceeds
topic: forced-sale
rules: {starting_cash: 799}
board: tollway
players: [Anya, Burt, Chad]
moves:
  - Anya: roll to Roadside Inn, buy
  - Burt: roll to Toll Bridge, buy
  - Chad: roll to Depot
  - Anya: upgrade Roadside Inn x2, roll to Toll Bridge, sell Roadside Inn x2
expect:
  out: [Anya]
  cash: {Burt: 1248}  # 799 - 50 + (799 - 200 - 2 * 100 + 2 * 50)
  owners: {Roadside Inn: Burt}
  upgrades: {Roadside Inn: none}
