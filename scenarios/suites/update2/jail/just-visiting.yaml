title: Nothing happens to a visitor
topic: jail
board: county
players: [Enid, Ford]
moves:
  - Enid: roll to County Jail
  - Ford: roll to County Line
  - Enid: roll to County Line
expect:
  never_prints: in jail
  positions: {Enid: County Line}
