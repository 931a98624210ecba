title: A roll that laps a small board pays a salary for each lap
topic: movement
board:
  - {go: Pit Lane, salary: 30}
  - {property: Hairpin, set: 0}
  - {property: Chicane, set: 0}
players: [Ivo, Jade]
moves:
  - Ivo: roll 5 6, pass  # 11 = 3 laps and 2
  - Jade: roll 4 5  # 9 = 3 laps, ending on Go
expect:
  cash: {Ivo: 1590, Jade: 1590}  # 1500 + 3 * 30
