title: Passing Go pays the board's salary; leaving it or stopping just short of it pays nothing
topic: movement
board:
  - {go: Station, salary: 175}
  - {property: Elm Street, set: 0}
  - {property: Oak Street, set: 0}
  - {property: Ash Street, set: 1}
  - {property: Fir Street, set: 1}
players: [Esme, Flynn]
moves:
  - Esme: roll 1 3, pass  # to 4, the last space
  - expect: {cash: {Esme: 1500}}
  - Flynn: roll 2 4, pass  # past Go to 1
  - Esme: roll 1 2, pass  # past Go to 2
expect:
  cash: {Esme: 1675, Flynn: 1675}  # 1500 + 175
