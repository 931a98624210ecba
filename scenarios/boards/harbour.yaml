# A set of two, a set of three and a set of one. No salary, and a hotel costs the same as a house.
# With seven spaces, a roll that is no double can reach every one of them.
- {go: Start, salary: 0}
- {property: Old Mill, set: 0, cost: 60, house_cost: 50, rent: 2, house_rent: 10, hotel_rent: 250}
- {property: Quay, set: 0, cost: 80, house_cost: 50, rent: 4, house_rent: 50, hotel_rent: 450}
- {property: Dock, set: 1, cost: 100, house_cost: 70, rent: 6, house_rent: 30, hotel_rent: 550}
- {property: Pier, set: 1, cost: 110, house_cost: 70, rent: 7, house_rent: 35, hotel_rent: 570}
- {property: Wharf, set: 1, cost: 120, house_cost: 70, rent: 8, house_rent: 40, hotel_rent: 600}
- {property: Lighthouse, set: 2, cost: 200, house_cost: 100, rent: 25, house_rent: 90, hotel_rent: 900}
