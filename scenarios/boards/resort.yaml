# Two sets of one. A hotel costs more than a house on the first, and less on the second.
- {go: Front Desk, salary: 0}
- {property: Beach Hut, set: 0, cost: 100, house_cost: 40, hotel_cost: 150, rent: 10, house_rent: 35, hotel_rent: 500}
- {property: Tree Lodge, set: 1, cost: 120, house_cost: 90, hotel_cost: 30, rent: 12, house_rent: 45, hotel_rent: 600}
