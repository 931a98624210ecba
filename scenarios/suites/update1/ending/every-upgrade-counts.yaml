title: Net worth counts each of several hotels, and five houses at their own property's cost
topic: ending
rules: {turn_limit: 6, houses_before_hotel: 5}
board:
  - {go: Toll Booth}
  - {property: North Pier, set: 0, house_cost: 10}
  - {property: South Pier, set: 0, house_cost: 10}
  - {property: Lido, set: 1, house_cost: 20}
  - {property: Pavilion, set: 1, house_cost: 30, hotel_cost: 70}
players: [Quentin, Rhoda]
moves:
  - Quentin: roll to North Pier, buy
  - Rhoda: roll to Lido, buy
  - Quentin: roll to South Pier, buy
  - Rhoda: roll to Pavilion, buy
  - Quentin: upgrade North Pier x6, upgrade South Pier x6, roll to Toll Booth
  - Rhoda: upgrade Lido x6, upgrade Pavilion x5, roll to Toll Booth
expect:
  cash: {Quentin: 1180, Rhoda: 1030}  # 1500 - 200 - 12 * 10, and 1500 - 200 - 6 * 20 - 5 * 30
  # Both are worth 1500. The hotels of each replaced houses for 100, so they tie whether or not those count.
  winners: [Quentin, Rhoda]
