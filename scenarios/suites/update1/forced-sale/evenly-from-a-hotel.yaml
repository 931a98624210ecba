title: With even building the hotel goes first, and selling the very last house can just save the player
topic: forced-sale
rules: {starting_cash: 760, build_evenly: yes, houses_before_hotel: 1}
board: turnpike
players: [Ulric, Vesna]
moves:
  - Ulric: roll to Farm Lane, buy
  - Vesna: roll to Toll Bridge, buy
  - Ulric: roll to Mill Road, buy
  - Vesna: roll to Depot
  - Ulric: upgrade Mill Road, upgrade Farm Lane x2
  - Ulric: roll to Toll Bridge, sell Farm Lane, sell Mill Road, sell Farm Lane
expect:
  cash: {Ulric: 0}  # 760 - 2 * 100 - 3 * 40 + 3 * 20 - 500
  out: []
