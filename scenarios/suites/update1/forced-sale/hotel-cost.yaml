title: A forced sale lists and refunds half the hotel cost for a hotel, and half the house cost for a house
topic: forced-sale
rules: {starting_cash: 600}
board:
  - {go: Marina}
  - {property: Boat Shed, set: 0, cost: 100, house_cost: 41, hotel_cost: 151}
  - {property: Yacht Club, set: 1, cost: 70, rent: 270}
players: [Fritz, Gina]
moves:
  - Fritz: roll to Boat Shed, buy
  - Gina: roll to Yacht Club, buy
  - Fritz: upgrade Boat Shed x5, roll to Yacht Club, sell Boat Shed x2
expect:
  prints: ["difference 0. Boat Shed [$75]", "difference 0. Boat Shed [$20]"]  # both rounded down
  cash: {Fritz: 10}  # 600 - 100 - 4 * 41 - 151 + 75 + 20 - 270
