title: The game ends as soon as only the rules' number of players remain
topic: ending
rules: {players_left_to_end: 2, turn_limit: 20}
board: canal
players: [Vala, Webb, Xan, Yuki]
moves:
  - Vala: roll to Tow Path, buy
  - Webb: leave
  - Xan: roll to Tow Path
  - Yuki: leave
expect:
  next: nobody
  winners: [Vala]  # 1503 against 1497
