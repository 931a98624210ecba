title: With a turn limit of 0 nobody moves, and all tie
topic: ending
rules: {turn_limit: 0}
board: orchard
players: [Zia, Nash, Opie]
expect:
  never_prints: please enter your move
  winners: [Zia, Nash, Opie]
