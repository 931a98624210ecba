title: Each Go To Jail leads to its own jail, with that jail's sentence and fee
topic: jail
board:
  - {go: Ring Road}
  - {go_to_jail: Red Light, to: Tower}
  - {jail: Dungeon, turns: 1, fee: 15}
  - {property: Corner Shop}
  - {go_to_jail: Wrong Way, to: Dungeon}
  - {jail: Tower, turns: 4, fee: 95}
players: [Ulla, Vlad]
moves:
  - Ulla: roll to Red Light
  - Vlad: roll to Wrong Way
  - Ulla: pay, roll to Ring Road
  - Vlad: pay, roll to Ring Road
expect:
  prints: ["Ulla, you were sent to Tower for 4 turns", "Vlad, you were sent to Dungeon for 1 turns"]
  cash: {Ulla: 1405, Vlad: 1485}  # 1500 - 95, and 1500 - 15
