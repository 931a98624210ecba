title: Nothing can be upgraded until the last property of the set is bought, and asking does not end the turn
topic: upgrading
board: canal
players: [Edie, Frank]
moves:
  - Edie: upgrade, roll to Tow Path, buy
  - Frank: roll to Lock Gate
  - Edie: roll to Iron Bridge, buy
  - Frank: roll to Lock Gate
  - Edie: upgrade, roll to Boat Yard, buy
  - Frank: upgrade, roll to Lock Gate
  - Edie: upgrade Boat Yard
  - Edie: roll to Lock Gate
  - Frank: roll to Lock Gate
expect:
  prints: You don't have any properties that you can upgrade
  upgrades: {Tow Path: none, Boat Yard: h, Iron Bridge: none}
  cash: {Edie: 1260}  # 1500 - 50 - 90 - 70 - 30
