# As tollway, but the set of two is neither the first nor the last, and the dear rent is on part of a set.
# So neither a loop that misses a set nor a wrong set multiplier keeps a game from its forced sale.
- {go: Depot, salary: 0}
- {property: Roadside Inn, set: 0, cost: 200, house_cost: 100, rent: 14, house_rent: 50, hotel_rent: 700}
- {property: Farm Lane, set: 1, cost: 100, house_cost: 40, rent: 6, house_rent: 20, hotel_rent: 300}
- {property: Mill Road, set: 1, cost: 100, house_cost: 40, rent: 8, house_rent: 30, hotel_rent: 360}
- {property: Toll Bridge, set: 2, cost: 50, house_cost: 60, rent: 500, house_rent: 600, hotel_rent: 5000}
- {property: Toll House, set: 2, cost: 70, house_cost: 60, rent: 9, house_rent: 40, hotel_rent: 400}
