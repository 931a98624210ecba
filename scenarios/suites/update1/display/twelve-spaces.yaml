title: Every space has a row, numbered from 0, with all five columns
topic: display
board: avenues
players: [Ines, Karl]
moves:
  - Ines: roll to Boardwalk, pass
expect:
  prints:
    - "Space Number | Space Name | Owner | Upgrades | Players 0 | Go | None | | [Karl : $1500]"
    - "11 | Boardwalk | None | | [Ines : $1500]"
