title: With even building, a property is not listed just because the one behind it costs too much
topic: upgrading
rules: {build_evenly: yes, starting_cash: 270}
board:
  - {go: Lobby}
  - {property: Box Room, set: 0, cost: 100, house_cost: 20}
  - {property: Penthouse, set: 0, cost: 100, house_cost: 90}
players: [Hope, Ian]
moves:
  - Hope: roll to Box Room, buy
  - Ian: roll to Lobby
  - Hope: roll to Penthouse, buy
  - Ian: roll to Lobby
  - Hope: upgrade Box Room, upgrade
  - Hope: roll to Lobby
  - Ian: roll to Lobby
expect:
  prints: You don't have any properties that you can upgrade
  cash: {Hope: 50}  # 270 - 100 - 100 - 20
