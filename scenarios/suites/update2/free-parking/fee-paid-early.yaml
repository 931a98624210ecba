title: The fee for leaving jail early goes into the pot
topic: free-parking
rules: {free_parking_pot: yes}
board: county
players: [Zora, Amos]
moves:
  - Zora: roll to Speed Trap
  - Amos: roll to County Line
  - Zora: pay, roll to County Line
  - Amos: roll to Picnic Spot
expect:
  cash: {Zora: 1430, Amos: 1570}  # 1500 - 70, and 1500 + 70
