title: With the rule off, neither Pay spaces nor jail fees fill the pot
topic: free-parking
board: county
players: [Shay, Tate]
moves:
  - Shay: roll to Speed Trap
  - Tate: roll to Road Tax
  - Shay: pay, roll to Picnic Spot
expect:
  cash: {Shay: 1430, Tate: 1300}  # 1500 - 70, and 1500 - 200
