title: Ten players can join, and names keep their case and digits
topic: setup
board: desert
players: [ann, BOB, Cy3, Dee, eLi, Fay, Gus, Hy, Ivy, Jo10]
moves:
  - expect:
      cash: {ann: 1500, Jo10: 1500}
  - ann: leave
expect:
  prints: "Enter the name of player 10:"
