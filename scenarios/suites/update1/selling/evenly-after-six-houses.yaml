title: Two distant properties with one name are sold evenly, the hotel before six houses
topic: selling
rules: {build_evenly: yes, houses_before_hotel: 6}
board:
  - {go: Turnpike}
  - {property: Long Acre, set: 0, cost: 100, house_cost: 20}
  - {property: Short Cut, set: 1}
  - {property: Long Acre, set: 0, cost: 100, house_cost: 40}
players: [Fabian, Greer]
moves:
  - Fabian: roll to space 1, buy
  - Greer: roll to Turnpike
  - Fabian: roll to space 3, buy
  - Greer: roll to Turnpike
  - Fabian: upgrade x13
  - expect: {upgrades: {space 1: H, space 3: 6}}
  - Fabian: sell space 1, sell space 3
  - expect: {upgrades: {space 1: 6, space 3: 5}}
  - Fabian: sell space 1
expect:
  prints: "sell? 0. Long Acre [$10] Your choice:"
  cash: {Fabian: 960}  # 1500 - 2 * 100 - 7 * 20 - 6 * 40 + 10 + 20 + 10
