title: A player with exactly the fee may pay it to leave early, and is then free
topic: jail
rules: {starting_cash: 70}
board: county
players: [Iona, Jeb]
moves:
  - Iona: roll to Speed Trap
  - Jeb: roll to County Line
  - Iona: pay, roll to County Line
  - Jeb: roll to County Line
expect:
  cash: {Iona: 0}
  positions: {Iona: County Line}
  never_prints: for 1 turns
