title: On a reroll a property is auctioned to another player, or bought with the last dollar, as on a first roll
topic: doubles
rules: {max_rerolls: 3, auctions: yes, starting_cash: 200}
board:
  - {go: Gatehouse, salary: 0}
  - {property: Kitchen Garden, set: 0, cost: 120}
  - {property: Great Hall, set: 1, cost: 900}
  - {property: North Tower, set: 2, cost: 200}
  - {property: Moat, set: 3, cost: 50}
players: [Jules, Kira]
moves:
  - Jules: roll double to Gatehouse, roll double to Kitchen Garden, pass
  - Jules: pass
  - Kira: bid 35
  - Jules: roll double to Great Hall
  - Jules: pass
  - Kira: bid 45
  - Jules: roll to North Tower, buy
expect:
  owners: {Kitchen Garden: Kira, Great Hall: Kira, North Tower: Jules}
  cash: {Jules: 0, Kira: 120}  # 200 - 35 - 45
