title: A property that the player can't afford forces no sale, and a forced sale leaves them their reroll
topic: forced-sale
rules: {starting_cash: 420, max_rerolls: 1}
board:
  - {go: Tram Stop}
  - {property: Corner Cafe, set: 0, cost: 100, house_cost: 90}
  - {property: News Stand, set: 0, cost: 40}
  - {property: Opera House, set: 1, cost: 120}
  - {property: Casino, set: 2, cost: 50, rent: 130}
  - {property: City Zoo, set: 2}
  - {property: Town Hall, set: 2}
players: [Wolf, Yasmin]
moves:
  - Wolf: roll to Corner Cafe, buy
  - Yasmin: roll to Casino, buy
  - Wolf: roll to News Stand, buy
  - Yasmin: roll to Tram Stop
  - Wolf: upgrade Corner Cafe x2, roll to Opera House  # with 420 - 100 - 40 - 2 * 90 = 100
  - Yasmin: roll to Tram Stop
  - Wolf: roll double to Casino, sell Corner Cafe
  - Wolf: roll to Tram Stop
expect:
  cash: {Wolf: 15}  # 100 + 45 - 130
