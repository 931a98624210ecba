title: Each Pay space takes its own amount, every time
topic: pay
board: customs
players: [Abel, Bria]
moves:
  - Abel: roll to Stamp Duty
  - Bria: roll to Import Duty
  - Abel: roll to Stamp Duty
expect:
  prints: Bria paid the bank $300 for landing on Import Duty
  cash: {Abel: 1430, Bria: 1200}  # 1500 - 2 * 35, and 1500 - 300
