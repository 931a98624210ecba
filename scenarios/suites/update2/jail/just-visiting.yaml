title: Nothing happens to a visitor, who gets no salary either, whatever the Go multiplier
topic: jail
rules: {go_multiplier: 2}
board:
  - {go: Town Square, salary: 50}
  - {property: Post Office}
  - {free_parking: Bench}
  - {jail: Town Jail, turns: 2, fee: 70}
  - {go_to_jail: Constable}
  - {pay: Parking Fine}
  - {free_parking: Bus Shelter}
players: [Enid, Ford]
moves:
  - Enid: roll to Town Jail
  - Ford: roll to Town Jail
  - Enid: roll to Bus Shelter
expect:
  never_prints: in jail
  positions: {Enid: Bus Shelter}
  cash: {Enid: 1500, Ford: 1500}
