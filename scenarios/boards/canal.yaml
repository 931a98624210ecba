# A set of three and a set of one.
- {go: Lock Gate, salary: 0}
- {property: Tow Path, set: 0, cost: 50, house_cost: 30, rent: 3, house_rent: 15, hotel_rent: 200}
- {property: Boat Yard, set: 0, cost: 70, house_cost: 30, rent: 5, house_rent: 21, hotel_rent: 260}
- {property: Iron Bridge, set: 0, cost: 90, house_cost: 30, rent: 7, house_rent: 27, hotel_rent: 330}
- {property: Pump House, set: 1, cost: 130, house_cost: 90, rent: 17, house_rent: 60, hotel_rent: 640}
