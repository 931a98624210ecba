title: A player with exactly the cost can upgrade
topic: upgrading
rules: {starting_cash: 380}
board: summit
players: [Moe, Nina]
moves:
  - Moe: roll to High Peak, buy
  - Nina: roll to Base Camp
  - Moe: upgrade High Peak
  - Moe: roll to Base Camp
  - Nina: roll to Base Camp
expect:
  cash: {Moe: 0}  # 380 - 300 - 80
  upgrades: {High Peak: h}
