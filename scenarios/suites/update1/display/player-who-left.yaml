title: A player who has left no longer appears on the board
topic: display
board:
  - {go: Home}
  - {property: Pond, set: 0}
  - {property: Barn, set: 0}
players: [Uma, Christopher, Vic]
moves:
  - Uma: roll to Home
  - Christopher: leave
  - Vic: roll to Home
expect:
  prints: "0 | Home | None | | [Uma : $1500], [Vic : $1500]"
