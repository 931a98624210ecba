title: A player who is sent back to jail gets the whole sentence again, and may leave the game from there
topic: jail
board: county
players: [Alva, Buck, Cyd]
moves:
  - Alva: roll to Speed Trap
  - Buck: roll to County Line
  - Cyd: roll to County Line
  - Alva: stay, roll 1 1  # out of jail, and onto Speed Trap
  - Buck: roll to County Line
  - Cyd: roll to County Line
  - Alva: stay, leave
expect:
  never_prints: for 1 turns
  out: [Alva]
