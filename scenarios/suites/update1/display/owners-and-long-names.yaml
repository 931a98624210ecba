title: Each property shows its owner, and columns widen for the longest names
topic: display
board:
  - {go: Go}
  - {property: The Very Long Promenade by the Sea, set: 0, cost: 140}
  - {property: St. Anne's No. 2, set: 0, cost: 90}
players: [Jo, Maximiliana, Bartholomew]
moves:
  - Jo: roll to The Very Long Promenade by the Sea, buy
  - Maximiliana: roll to St. Anne's No. 2, buy
expect:
  prints:
    - "1 | The Very Long Promenade by the Sea | Jo | | [Jo : $1360]"  # 1500 - 140
    - "2 | St. Anne's No. 2 | Maximiliana | | [Maximiliana : $1410]"  # 1500 - 90
