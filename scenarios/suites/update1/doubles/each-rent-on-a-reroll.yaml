title: A reroll pays the rent of a whole set, of houses and of a hotel, as a first roll does
topic: doubles
rules: {max_rerolls: 3, set_multiplier: 3, houses_before_hotel: 2, build_evenly: no}
board:
  - {go: Ferry Dock}
  - {property: Net Loft, set: 0, cost: 60, house_cost: 30, rent: 7, house_rent: 25, hotel_rent: 210}
  - {property: Rope Walk, set: 0, cost: 70, house_cost: 30, rent: 9, house_rent: 35, hotel_rent: 240}
  - {property: Sail Shed, set: 0, cost: 80, house_cost: 30, rent: 11, house_rent: 45, hotel_rent: 270}
  - {property: Tar Yard, set: 1, cost: 90}
players: [Hana, Ivo]
moves:
  - Hana: roll double to Net Loft, buy, roll double to Rope Walk, buy, roll to Sail Shed, buy
  - Ivo: roll to Tar Yard, pass
  - Hana: upgrade Rope Walk x2, upgrade Sail Shed x3, roll to Tar Yard, pass
  - Ivo: roll double to Tar Yard, pass, roll double to Net Loft, roll double to Rope Walk, roll to Sail Shed
expect:
  prints: [paid Hana $21, paid Hana $70, paid Hana $270]  # 7 * 3; 35 * 2
  next: Hana
