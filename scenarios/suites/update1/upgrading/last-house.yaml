title: The last house before a dearer hotel needs only the house cost
topic: upgrading
rules: {starting_cash: 260}
board: resort
players: [Nadia, Oscar]
moves:
  - Nadia: roll to Beach Hut, buy
  - Oscar: roll to Front Desk
  - Nadia: upgrade Beach Hut x4
  - Nadia: roll to Front Desk
  - Oscar: roll to Front Desk
expect:
  cash: {Nadia: 0}  # 260 - 100 - 4 * 40
