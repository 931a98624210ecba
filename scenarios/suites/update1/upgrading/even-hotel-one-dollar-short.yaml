title: With even building, a hotel is listed at the hotel cost, and not for a player who is one dollar short of it
topic: upgrading
rules: {build_evenly: yes, starting_cash: 819}
board:
  - {go: Ferry Stop}
  - {property: Tar Yard, set: 0}
  - {property: Net Loft, set: 1, cost: 100, house_cost: 40, hotel_cost: 150}
  - {property: Sail Shed, set: 1, cost: 100, house_cost: 40, hotel_cost: 150}
players: [Eamon, Freja]
moves:
  - Eamon: roll to Net Loft, buy
  - Freja: roll to Ferry Stop
  - Eamon: roll to Sail Shed, buy
  - Freja: roll to Ferry Stop
  - Eamon: upgrade Net Loft, upgrade Sail Shed x2, upgrade Net Loft x2, upgrade Sail Shed x2, upgrade Net Loft
  - Eamon: upgrade Sail Shed, upgrade
  - Eamon: roll to Ferry Stop
  - Freja: roll to Ferry Stop
expect:
  prints:
    - upgrade? 0. Net Loft [$150] 1. Sail Shed [$150]
    - You don't have any properties that you can upgrade
  cash: {Eamon: 149}  # 819 - 2 * 100 - 8 * 40 - 150
