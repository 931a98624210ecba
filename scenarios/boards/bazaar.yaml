# Two interleaved sets. Lists go Rug Shop, Tea Stall, Spice Cart, Lamp Seller: no order of places, names or prices.
- {go: Fountain, salary: 0}
- {property: Lamp Seller, set: 1, intraset: 1, cost: 80, house_cost: 30, rent: 6, house_rent: 24, hotel_rent: 310}
- {property: Tea Stall, set: 0, intraset: 1, cost: 60, house_cost: 20, rent: 4, house_rent: 18, hotel_rent: 270}
- {property: Spice Cart, set: 1, intraset: 0, cost: 70, house_cost: 50, rent: 5, house_rent: 22, hotel_rent: 290}
- {property: Rug Shop, set: 0, intraset: 0, cost: 90, house_cost: 40, rent: 7, house_rent: 26, hotel_rent: 340}
- {property: Gold Souk, set: 2, cost: 10, house_cost: 10, rent: 1150, house_rent: 1200, hotel_rent: 9900}
