title: A hotel that costs less than a house is listed for a player who can afford only the hotel
topic: upgrading
rules: {starting_cash: 529}
board: resort
players: [Zara, Alec]
moves:
  - Zara: roll to Front Desk
  - Alec: roll to Tree Lodge, buy
  - Zara: roll to Front Desk
  - Alec: upgrade Tree Lodge x4  # leaves 529 - 120 - 4 * 90 = 49: enough for the hotel, though not for a house
  - Alec: upgrade Tree Lodge
  - Alec: roll to Front Desk
  - Zara: roll to Front Desk
expect:
  cash: {Alec: 19}  # 49 - 30
