title: A player with exactly the cost can buy
topic: buying
rules: {starting_cash: 200}
board: orchard
players: [Ugo, Vera]
moves:
  - Ugo: roll to Cider Press, buy
expect:
  cash: {Ugo: 0}  # 200 - 200
  owners: {Cider Press: Ugo}
