title: Two distant properties of one set are sold evenly, the hotel before six houses
topic: selling
rules: {build_evenly: yes, houses_before_hotel: 6}
board:
  - {go: Turnpike}
  - {property: Mile Post, set: 0}
  - {property: Long Acre A, set: 1, cost: 100, house_cost: 20}
  - {property: Short Cut, set: 2}
  - {property: Long Acre B, set: 1, cost: 100, house_cost: 40}
players: [Fabian, Greer]
moves:
  - Fabian: roll to Long Acre A, buy
  - Greer: roll to Turnpike
  - Fabian: roll to Long Acre B, buy
  - Greer: roll to Turnpike
  - Fabian: upgrade x13
  - expect: {upgrades: {Long Acre A: H, Long Acre B: 6}}
  - Fabian: sell Long Acre A, sell Long Acre B
  - expect: {upgrades: {Long Acre A: 6, Long Acre B: 5}}
  - Fabian: sell Long Acre A
  - Fabian: roll to Turnpike
  - Greer: roll to Turnpike
expect:
  prints: "sell? 0. Long Acre A [$10] Your choice:"
  cash: {Fabian: 960}  # 1500 - 2 * 100 - 7 * 20 - 6 * 40 + 10 + 20 + 10
