title: A player with no upgrades of their own is told so, and keeps the turn
topic: selling
board: desert
players: [Pam, Quincy]
moves:
  - Pam: sell, roll to Salt Flat, buy
  - Quincy: roll to Oasis
  - Pam: sell, upgrade Salt Flat, roll to Oasis
  - Quincy: sell, roll to Oasis
expect:
  prints: You have no upgrades to sell.
  never_prints: Which property do you want to sell?
