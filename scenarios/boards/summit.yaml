# A set of two and a set of one, with higher rents.
- {go: Base Camp, salary: 0}
- {property: North Face, set: 0, cost: 150, house_cost: 60, rent: 12, house_rent: 40, hotel_rent: 700}
- {property: South Col, set: 0, cost: 170, house_cost: 60, rent: 14, house_rent: 45, hotel_rent: 750}
- {property: High Peak, set: 1, cost: 300, house_cost: 80, rent: 35, house_rent: 110, hotel_rent: 1000}
