# Two sets of one: the shortest way to an upgrade.
- {go: Oasis, salary: 0}
- {property: Salt Flat, set: 0, cost: 100, house_cost: 40, rent: 20, house_rent: 60, hotel_rent: 800}
- {property: Red Dune, set: 1, cost: 250, house_cost: 120, rent: 45, house_rent: 150, hotel_rent: 1300}
