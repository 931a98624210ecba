# Two sets of two.
- {go: Main Quad, salary: 0}
- {property: Art Studio, set: 0, cost: 90, house_cost: 40, rent: 5, house_rent: 25, hotel_rent: 320}
- {property: Music Hall, set: 0, cost: 110, house_cost: 40, rent: 7, house_rent: 35, hotel_rent: 380}
- {property: Chem Lab, set: 1, cost: 140, house_cost: 60, rent: 11, house_rent: 55, hotel_rent: 520}
- {property: Old Library, set: 1, cost: 160, house_cost: 60, rent: 13, house_rent: 65, hotel_rent: 580}
