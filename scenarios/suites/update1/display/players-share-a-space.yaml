title: Players on one space are listed in joining order, whoever came first
topic: display
board: canal
players: [Zed, Amy, Kip]
moves:
  - Zed: roll to Lock Gate
  - Amy: roll to Boat Yard, pass
  - Kip: roll to Boat Yard, pass
  - Zed: roll to Boat Yard, pass
expect:
  prints: "2 | Boat Yard | None | | [Zed : $1500], [Amy : $1500], [Kip : $1500]"
