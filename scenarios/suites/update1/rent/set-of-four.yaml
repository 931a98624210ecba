title: A set of four multiplies rent only once all four are owned, at amounts past 65,535
topic: rent
rules: {starting_cash: 1000000, set_multiplier: 3}
board: railway
players: [Nadia, Osric]
moves:
  - Nadia: roll to North Halt, buy
  - Osric: roll to Terminus
  - Nadia: roll to East Halt, buy
  - Osric: roll to Terminus
  - Nadia: roll to South Halt, buy
  - Osric: roll to North Halt
  - expect: {cash: {Osric: 966000}}  # 1,000,000 - 34,000
  - Nadia: roll to West Halt, buy
  - Osric: roll to East Halt
  - expect: {cash: {Osric: 861000}}  # - 35,000 x 3
  - Nadia: upgrade West Halt x2, roll to Terminus
  - Osric: roll to West Halt
expect:
  cash: {Osric: 773000}  # - 44,000 x 2
