title: A set that a bankruptcy completes earns the multiplier, and can be built on
topic: bankruptcy
rules: {starting_cash: 550, set_multiplier: 2}
board: tollway
players: [Will, Xia, Yann]
moves:
  - Will: roll to Toll Bridge, buy
  - Xia: roll to Mill Road, buy
  - Yann: roll to Depot
  - Will: roll to Farm Lane, buy
  - Xia: roll to Toll Bridge
  - Yann: roll to Mill Road
  - Will: upgrade Mill Road
  - Will: roll to Depot
  - Yann: roll to Depot
expect:
  cash: {Will: 826, Yann: 534}  # 550 - 50 - 100 + 450 + 16 - 40, and 550 - 2 * 8
