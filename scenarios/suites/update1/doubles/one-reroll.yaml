title: With a limit of 1, the second double moves the player but ends the turn
topic: doubles
rules: {max_rerolls: 1}
board: canal
players: [Pat, Remy]
moves:
  - Pat: roll 5 5
  - Pat: roll 1 1, buy
expect:
  positions: {Pat: Boat Yard}
  next: Remy
