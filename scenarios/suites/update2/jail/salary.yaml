title: A player keeps the salary that the roll earned, and the transfer to jail pays none
topic: jail
board:
  - {go: High Court, salary: 110}
  - {jail: Cell Block, turns: 2, fee: 40}
  - {property: Law Office}
  - {free_parking: Court Yard}
  - {go_to_jail: Verdict}
players: [Sybil, Todd]
moves:
  - Sybil: roll 1 3
  - Todd: roll 4 5  # past Go, then to Verdict
expect:
  cash: {Sybil: 1500, Todd: 1610}  # 1500 + 110
