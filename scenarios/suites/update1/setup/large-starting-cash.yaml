title: A starting cash of six digits is read and shown in full
topic: setup
rules: {starting_cash: 654321}
board: summit
players: [Priya, Otto, Lena]
moves:
  - Priya: roll to Base Camp
expect:
  cash: {Priya: 654321, Otto: 654321, Lena: 654321}
