# The spaces of Update 2, with a set of one to build on.
- {go: County Line, salary: 0}
- {property: Hay Farm, set: 0, cost: 100, house_cost: 60, rent: 10, house_rent: 30, hotel_rent: 400}
- {pay: Road Tax, amount: 200}
- {jail: County Jail, turns: 2, fee: 70}
- {free_parking: Picnic Spot}
- {go_to_jail: Speed Trap, to: County Jail}
