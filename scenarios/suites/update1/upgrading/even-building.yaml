title: With even building, only the properties with the fewest houses in the set are listed
topic: upgrading
rules: {build_evenly: yes}
board: canal
players: [Bram, Cleo]
moves:
  - Bram: roll to Tow Path, buy
  - Cleo: roll to Lock Gate
  - Bram: roll to Boat Yard, buy
  - Cleo: roll to Lock Gate
  - Bram: roll to Iron Bridge, buy
  - Cleo: roll to Lock Gate
  - Bram: upgrade Boat Yard, upgrade Tow Path, upgrade Iron Bridge
  - Bram: upgrade Iron Bridge, upgrade Tow Path, upgrade Boat Yard
  - Bram: roll to Lock Gate
  - Cleo: roll to Lock Gate
expect:
  prints:
    - "upgrade? 0. Tow Path [$30] 1. Iron Bridge [$30] Your choice:"
    - "upgrade? 0. Iron Bridge [$30] Your choice:"
    - "upgrade? 0. Boat Yard [$30] Your choice:"
  upgrades: {Tow Path: hh, Boat Yard: hh, Iron Bridge: hh}
