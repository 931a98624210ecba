format: 1
title: A purchase
topic: buying
hidden: true
board:
  - {go: Town Gate, salary: 0}
  - {property: Arcade, set: 0, intraset: 0, cost: 100, house_cost: 50, hotel_cost: 50, rent: 10, house_rent: 30, hotel_rent: 400}
players: [Al, Bea]
moves:
  - Al: roll to Arcade, buy
  - expect:
      cash: {Al: 1400, Bea: 1500}
      owners: {Arcade: Al}
  - Bea: leave
expect:
  winners: [Al]
