title: With even building, a property is compared with all of its set
topic: selling
rules: {build_evenly: yes}
board: canal
players: [Sonia, Tariq]
moves:
  - Sonia: roll to Tow Path, buy
  - Tariq: roll to Lock Gate
  - Sonia: roll to Boat Yard, buy
  - Tariq: roll to Lock Gate
  - Sonia: roll to Iron Bridge, buy
  - Tariq: roll to Lock Gate
  - Sonia: upgrade Tow Path, upgrade Boat Yard, upgrade Iron Bridge x2, upgrade Tow Path
  - Sonia: sell Tow Path, sell Iron Bridge, sell Boat Yard
  - Sonia: roll to Lock Gate
  - Tariq: roll to Lock Gate
expect:
  prints:
    - "sell? 0. Tow Path [$15] 1. Iron Bridge [$15] Your choice:"  # with 2, 1 and 2 houses
    - "sell? 0. Iron Bridge [$15] Your choice:"
  upgrades: {Tow Path: h, Boat Yard: none, Iron Bridge: h}
