title: The fee after a sentence goes into the pot, less any shortfall
topic: free-parking
rules: {free_parking_pot: yes, starting_cash: 140}
board:
  - {go: Town Gate}
  - {property: Ale House, cost: 100}
  - {go_to_jail: Night Watch}
  - {free_parking: Common}
  - {jail: Stocks, turns: 1, fee: 90}
players: [Bede, Cuth, Dunn]
moves:
  - Bede: roll to Ale House, buy
  - Cuth: roll to Night Watch
  - Dunn: roll to Town Gate
  - Bede: roll to Night Watch
  - Cuth: stay, roll 1 2
  - Dunn: roll to Town Gate
  - Bede: roll 1 2
  - Cuth: roll to Town Gate
  - Dunn: roll to Town Gate
  - Cuth: roll to Common  # Bede has just gone bankrupt with $40
expect:
  prints: Cuth got $130 for landing on Common  # 90 + 40
  out: [Bede]
