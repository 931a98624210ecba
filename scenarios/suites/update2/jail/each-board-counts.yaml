title: The sentence also drops after an upgrade or a sale, and a prisoner still collects rent
topic: jail
board: county
players: [Wilma, Xerxes]
moves:
  - Wilma: roll to Hay Farm, buy
  - Xerxes: roll to County Line
  - Wilma: roll to Speed Trap
  - Xerxes: roll to Hay Farm
  - Wilma: stay, upgrade Hay Farm, stay, sell Hay Farm, roll to County Line
expect:
  prints: Wilma, you had to pay $70 to get out of jail
  cash: {Wilma: 1310}  # 1500 - 100 + 10 - 60 + 30 - 70
