title: In a set of eleven, intraset id 10 is listed after 9 and before the next set, and choice 10 is read whole
topic: selling
rules: {starting_cash: 3000}
board:
  - {go: Slipway}
  - {property: Chandlery, set: 1}
  - {property: Berth A, set: 0, rent: 1}
  - {property: Berth B, set: 0, rent: 1}
  - {property: Berth C, set: 0, rent: 1}
  - {property: Berth D, set: 0, rent: 1}
  - {property: Berth E, set: 0, rent: 1}
  - {property: Berth F, set: 0, rent: 1}
  - {property: Berth G, set: 0, rent: 1}
  - {property: Berth H, set: 0, rent: 1}
  - {property: Berth J, set: 0, rent: 1}
  - {property: Berth K, set: 0, rent: 1}
  - {property: Berth L, set: 0, rent: 1}
players: [Henrik, Isolde]
moves:
  - Henrik: roll to Berth B, buy
  - Isolde: roll to Berth B
  - Henrik: roll to Berth E, buy
  - Isolde: roll to Slipway
  - Henrik: roll to Berth H, buy
  - Isolde: roll to Berth B
  - Henrik: roll to Berth L, buy
  - Isolde: roll to Slipway
  - Henrik: roll to Berth A, buy
  - Isolde: roll to Berth B
  - Henrik: roll to Berth D, buy
  - Isolde: roll to Slipway
  - Henrik: roll to Berth G, buy
  - Isolde: roll to Berth B
  - Henrik: roll to Berth K, buy
  - Isolde: roll to Slipway
  - Henrik: roll to Chandlery, buy
  - Isolde: roll to Berth B
  - Henrik: roll to Berth C, buy
  - Isolde: roll to Slipway
  - Henrik: roll to Berth F, buy
  - Isolde: roll to Berth B
  - Henrik: roll to Berth J, buy
  - Isolde: roll to Slipway
  - Henrik: upgrade Berth A, upgrade Berth B, upgrade Berth C, upgrade Berth D, upgrade Berth E, upgrade Berth F
  - Henrik: upgrade Berth G, upgrade Berth H, upgrade Berth J, upgrade Berth K, upgrade Berth L, upgrade Chandlery
  - Henrik: sell Berth L
  - Henrik: roll to Slipway
expect:
  prints: 9. Berth K [$25] 10. Berth L [$25] 11. Chandlery [$25]
  upgrades: {Berth B: h, Berth L: none, Chandlery: h}
  cash: {Henrik: 1231}  # 3000 - 12 * 100 + 6 * 1 - 12 * 50 + 25
