title: Without even building, the player may pick any upgraded property
topic: forced-sale
rules: {starting_cash: 790}
board: turnpike
players: [Hedy, Igor]
moves:
  - Hedy: roll to Farm Lane, buy
  - Igor: roll to Toll Bridge, buy
  - Hedy: roll to Mill Road, buy
  - Igor: roll to Depot
  - Hedy: upgrade Mill Road, upgrade Farm Lane x2, roll to Toll Bridge, sell Mill Road, sell Farm Lane
expect:
  prints: "difference 0. Farm Lane [$20] 1. Mill Road [$20] Your choice:"
  cash: {Hedy: 10}  # 790 - 2 * 100 - 3 * 40 + 2 * 20 - 500
  upgrades: {Farm Lane: h, Mill Road: none}
