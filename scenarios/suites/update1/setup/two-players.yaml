title: Two players give their names, and start on Go with the starting cash
topic: setup
rules: {starting_cash: 725}
board: orchard
players: [Nora, Felix]
moves:
  - expect:
      cash: {Nora: 725, Felix: 725}
      positions: {Nora: Gate, Felix: Gate}
  - Nora: leave
expect:
  prints: "Enter how many players will be playing: Enter the name of player 1: Enter the name of player 2:"
