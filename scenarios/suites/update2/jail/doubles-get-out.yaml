title: A double frees the player without a fee, and the roll goes on as usual
topic: jail
board: county
players: [Nita, Ozzy]
moves:
  - Nita: roll to Speed Trap
  - Ozzy: roll to County Line
  - Nita: stay, roll 2 2, buy
  - Ozzy: roll to County Line
  - Nita: roll to County Line
expect:
  prints: You got out of jail by rolling doubles
  cash: {Nita: 1400}  # 1500 - 100
  owners: {Hay Farm: Nita}
