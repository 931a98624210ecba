title: A double earns its reroll both on the way into jail and on the way out
topic: jail
rules: {max_rerolls: 2}
board:
  - {go: Saloon}
  - {property: Stable}
  - {go_to_jail: Sheriff}
  - {jail: Lockup, turns: 3, fee: 25}
  - {free_parking: Water Trough}
players: [Polly, Rusty]
moves:
  - Polly: roll double to Sheriff, stay, roll double to Saloon, roll to Saloon
  - Rusty: roll double to Sheriff, stay, roll 1 2
expect:
  positions: {Polly: Saloon, Rusty: Lockup}
  next: Polly
