title: Two properties with one name each charge their own rent, from $0 to over a million with nine houses
topic: rent
rules: {starting_cash: 2000000, houses_before_hotel: 9}
board:
  - {go: Marble Arch}
  - {property: Park Lane, set: 0, cost: 100, rent: 0}
  - {property: Park Lane, set: 1, cost: 9000, house_cost: 1000, rent: 700, house_rent: 5000, hotel_rent: 1900000}
players: [Leopold, Mirela]
moves:
  - Leopold: roll to space 1, buy
  - Mirela: roll to space 1
  - Leopold: roll to space 2, buy
  - Mirela: roll to Marble Arch
  - Leopold: upgrade space 2 x9, roll to Marble Arch
  - Mirela: roll to space 2
expect:
  prints:
    - Mirela paid Leopold $0 for landing on Park Lane
    - Mirela paid Leopold $1280000 for landing on Park Lane  # 5000 * 256
  cash: {Leopold: 3261900, Mirela: 720000}  # 2,000,000 - 100 - 9000 - 9 * 1000 + 1,280,000
