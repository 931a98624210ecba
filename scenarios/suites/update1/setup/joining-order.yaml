title: Four players take turns in the order in which they joined, round after round
topic: setup
rules: {starting_cash: 2000}
board: desert
players: [Tess, Abe, Wren, Milo]
moves:
  - Tess: roll to Oasis
  - Abe: roll to Oasis
  - Wren: roll to Oasis
  - Milo: roll to Oasis
  - Tess: roll to Oasis
expect:
  next: Abe
