# A set of two and a set of one.
- {go: Gate, salary: 0}
- {property: Apple Row, set: 0, cost: 100, house_cost: 50, rent: 8, house_rent: 20, hotel_rent: 300}
- {property: Pear Walk, set: 0, cost: 120, house_cost: 50, rent: 9, house_rent: 30, hotel_rent: 350}
- {property: Cider Press, set: 1, cost: 200, house_cost: 100, rent: 15, house_rent: 70, hotel_rent: 900}
