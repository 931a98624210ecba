title: With even building, a forced sale lists only the properties with the most houses
topic: forced-sale
rules: {starting_cash: 770, build_evenly: yes}
board: turnpike
players: [Jess, Kofi]
moves:
  - Jess: roll to Farm Lane, buy
  - Kofi: roll to Toll Bridge, buy
  - Jess: roll to Mill Road, buy
  - Kofi: roll to Depot
  - Jess: upgrade Farm Lane, upgrade Mill Road x2, roll to Toll Bridge, sell Mill Road x2, sell Farm Lane
expect:
  prints:
    - "difference 0. Mill Road [$20] Your choice:"
    - "difference 0. Farm Lane [$20] Your choice:"
  cash: {Jess: 10}  # 770 - 2 * 100 - 3 * 40 + 3 * 20 - 500
