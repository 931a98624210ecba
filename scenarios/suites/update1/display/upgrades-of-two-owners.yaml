title: Each property shows its own upgrades, also on the final board
topic: display
board: orchard
players: [Dina, Emil, Finn]
moves:
  - Dina: roll to Cider Press, buy
  - Emil: roll to Apple Row, buy
  - Finn: leave
  - Dina: upgrade Cider Press x5, roll to Gate
  - Emil: roll to Pear Walk, buy
  - Dina: roll to Gate
  - Emil: upgrade Pear Walk x2
  - Emil: roll to Gate
  - Dina: roll to Gate
expect:
  upgrades: {Apple Row: none, Pear Walk: hh, Cider Press: H}
