title: A hotel refunds half the hotel cost, and a house half the house cost
topic: selling
board: resort
players: [Ezra, Flo]
moves:
  - Ezra: roll to Beach Hut, buy
  - Flo: roll to Front Desk
  - Ezra: upgrade Beach Hut x5, sell Beach Hut
  - expect: {cash: {Ezra: 1165}}  # 1500 - 100 - 4 * 40 - 150 + 75
  - Ezra: sell Beach Hut
  - Ezra: roll to Front Desk
  - Flo: roll to Front Desk
expect:
  prints: ["sell? 0. Beach Hut [$75]", "sell? 0. Beach Hut [$20]"]
  cash: {Ezra: 1185}  # 1165 + 20
