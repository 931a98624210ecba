title: Payments add up in one pot, which the first visitor to any Free Parking empties
topic: free-parking
rules: {free_parking_pot: yes}
board: customs
players: [Uma, Vaughn]
moves:
  - Uma: roll to Stamp Duty
  - Vaughn: roll to Import Duty
  - Uma: roll to Lay By
  - Vaughn: roll to Rest Area
  - Uma: roll to Stamp Duty
  - Vaughn: roll to Rest Area
expect:
  prints: [Uma got $335 for landing on Lay By, Vaughn got $35 for landing on Rest Area]
  cash: {Uma: 1765, Vaughn: 1235}  # 1500 - 35 + 335 - 35, and 1500 - 300 + 35
