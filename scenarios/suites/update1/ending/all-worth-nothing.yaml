title: Players whose net worth is $0 still win
topic: ending
rules: {turn_limit: 2, starting_cash: 0}
board: summit
players: [Hilda, Idris]
moves:
  - Hilda: roll to Base Camp
  - Idris: roll to Base Camp
expect:
  winners: [Hilda, Idris]
