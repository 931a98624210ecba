title: A player who is short of the fee after the sentence sells upgrades, and is free with $0
topic: jail
rules: {starting_cash: 330}
board:
  - {go: Moor Road}
  - {property: Stone Cottage, cost: 100, house_cost: 60}
  - {jail: Old Prison, turns: 1, fee: 110}
  - {go_to_jail: Road Block}
players: [Yvon, Zadie]
moves:
  - Yvon: roll to Stone Cottage, buy
  - Zadie: roll to Moor Road
  - Yvon: upgrade Stone Cottage x3, roll to Road Block
  - Zadie: roll to Moor Road
  - Yvon: roll 1 2
  - Zadie: roll to Moor Road
  - Yvon: sell Stone Cottage x2, roll to Moor Road
expect:
  cash: {Yvon: 0}  # 330 - 100 - 3 * 60 + 2 * 30 - 110
  upgrades: {Stone Cottage: h}
