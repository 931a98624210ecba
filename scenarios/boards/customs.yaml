# Two Pay spaces and two Free Parking spaces, with a set of one to build on.
- {go: Border, salary: 0}
- {pay: Stamp Duty, amount: 35}
- {free_parking: Rest Area}
- {property: Warehouse, set: 0, cost: 120, house_cost: 80, rent: 12, house_rent: 40, hotel_rent: 500}
- {pay: Import Duty, amount: 300}
- {free_parking: Lay By}
