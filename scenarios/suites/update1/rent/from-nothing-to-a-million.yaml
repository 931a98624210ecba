title: Two properties each charge their own rent, from $2 to over a million with seven houses
topic: rent
rules: {starting_cash: 2000000, houses_before_hotel: 7}
board:
  - {go: Marble Arch}
  - {property: Park Lane A, set: 0, cost: 100, rent: 2}
  - {property: Park Lane B, set: 1, cost: 9000, house_cost: 1000, rent: 700, house_rent: 20000, hotel_rent: 1900000}
players: [Leopold, Mirela]
moves:
  - Leopold: roll to Park Lane A, buy
  - Mirela: roll to Park Lane A
  - Leopold: roll to Park Lane B, buy
  - Mirela: roll to Marble Arch
  - Leopold: upgrade Park Lane B x7, roll to Marble Arch
  - Mirela: roll to Park Lane B
expect:
  prints:
    - Mirela paid Leopold $2 for landing on Park Lane A
    - Mirela paid Leopold $1280000 for landing on Park Lane B  # 20,000 * 64
  cash: {Leopold: 3263902, Mirela: 719998}  # 2,000,000 - 100 + 2 - 9000 - 7 * 1000 + 1,280,000
