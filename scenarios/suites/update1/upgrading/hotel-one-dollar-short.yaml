title: A player who can afford a house, but is one dollar short of the hotel, is not offered it
topic: upgrading
rules: {starting_cash: 409}
board: resort
players: [Lars, Mimi]
moves:
  - Lars: roll to Beach Hut, buy
  - Mimi: roll to Front Desk
  - Lars: upgrade Beach Hut x4, upgrade
  - Lars: roll to Front Desk
  - Mimi: roll to Front Desk
expect:
  prints: You don't have any properties that you can upgrade
  cash: {Lars: 149}  # 409 - 100 - 4 * 40
