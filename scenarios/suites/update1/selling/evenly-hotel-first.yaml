title: With even building, a hotel is sold before its neighbour's houses
topic: selling
rules: {build_evenly: yes, houses_before_hotel: 1}
board: orchard
players: [Meg, Nate]
moves:
  - Meg: roll to Apple Row, buy
  - Nate: roll to Gate
  - Meg: roll to Pear Walk, buy
  - Nate: roll to Gate
  - Meg: upgrade Pear Walk, upgrade Apple Row x2, sell Apple Row, sell Pear Walk
  - Meg: roll to Gate
  - Nate: roll to Gate
expect:
  prints: "sell? 0. Apple Row [$25] Your choice:"
  upgrades: {Apple Row: h, Pear Walk: none}
