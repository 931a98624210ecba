title: A player who can't raise the rent still sells everything, and the owner gets the proceeds
topic: forced-sale
rules: {starting_cash: 739}
board: turnpike
players: [Anya, Burt, Chad]
moves:
  - Anya: roll to Farm Lane, buy
  - Burt: roll to Toll Bridge, buy
  - Chad: roll to Depot
  - Anya: roll to Mill Road, buy
  - Burt: roll to Depot
  - Chad: roll to Depot
  - Anya: upgrade Farm Lane x2, roll to Toll Bridge, sell Farm Lane x2
expect:
  out: [Anya]
  cash: {Burt: 1188}  # 739 - 50 + (739 - 2 * 100 - 2 * 40 + 2 * 20)
  owners: {Farm Lane: Burt}
  upgrades: {Farm Lane: none}
