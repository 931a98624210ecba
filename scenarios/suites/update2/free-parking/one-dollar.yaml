title: The pot gets only what a bankrupt player had, and pays out even one dollar
topic: free-parking
rules: {free_parking_pot: yes, starting_cash: 36}
board: customs
players: [Wynn, Xeno, Yale]
moves:
  - Wynn: roll to Stamp Duty
  - Xeno: roll to Rest Area
  - Yale: roll to Border
  - Wynn: roll to Import Duty  # with $1
  - Xeno: roll to Border
  - Yale: roll to Lay By
expect:
  prints: Yale got $1 for landing on Lay By
  cash: {Xeno: 71, Yale: 37}  # 36 + 35, and 36 + 1
