title: With even building, a player with exactly the cost can upgrade
topic: upgrading
rules: {build_evenly: yes, starting_cash: 280}
board: turnpike
players: [Cato, Dilys]
moves:
  - Cato: roll to Farm Lane, buy
  - Dilys: roll to Depot
  - Cato: roll to Mill Road, buy
  - Dilys: roll to Depot
  - Cato: upgrade Mill Road, upgrade Farm Lane
  - Cato: roll to Depot
  - Dilys: roll to Depot
expect:
  cash: {Cato: 0}  # 280 - 2 * 100 - 2 * 40
  upgrades: {Farm Lane: h, Mill Road: h}
