title: Every roll's space acts, and buying, paying or owning keeps the reroll
topic: doubles
rules: {max_rerolls: 4, starting_cash: 200}
board: campus
players: [Fox, Gemma]
moves:
  - Fox: roll to Chem Lab, buy
  - Gemma: roll double to Art Studio, buy
  - Gemma: roll double to Chem Lab
  - Gemma: roll double to Art Studio
  - Gemma: roll double to Old Library  # which she can't afford
  - Gemma: roll to Main Quad
expect:
  cash: {Fox: 71, Gemma: 99}  # 200 - 140 + 11, and 200 - 90 - 11
  next: Fox
