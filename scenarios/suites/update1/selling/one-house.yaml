title: A house is sold for half its cost
topic: selling
board: summit
players: [Noel, Orla]
moves:
  - Noel: roll to High Peak, buy
  - Orla: roll to Base Camp
  - Noel: upgrade High Peak, sell High Peak
  - Noel: roll to Base Camp
  - Orla: roll to Base Camp
expect:
  prints: "Which property do you want to sell? 0. High Peak [$40] Your choice:"
  cash: {Noel: 1160}  # 1500 - 300 - 80 + 40
  upgrades: {High Peak: none}
  owners: {High Peak: Noel}
