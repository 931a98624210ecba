# A set of four, at large amounts.
- {go: Terminus, salary: 0}
- {property: North Halt, set: 0, cost: 40000, house_cost: 35000, rent: 34000, house_rent: 41000, hotel_rent: 900000}
- {property: East Halt, set: 0, cost: 40000, house_cost: 35000, rent: 35000, house_rent: 42000, hotel_rent: 910000}
- {property: South Halt, set: 0, cost: 40000, house_cost: 35000, rent: 36000, house_rent: 43000, hotel_rent: 920000}
- {property: West Halt, set: 0, cost: 40000, house_cost: 35000, rent: 37000, house_rent: 44000, hotel_rent: 930000}
