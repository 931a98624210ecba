title: A set that is spread over the board is built evenly past six houses, to hotels that each have their own cost
topic: upgrading
rules: {build_evenly: yes, houses_before_hotel: 6}
board:
  - {go: Clock Tower}
  - {property: Gate Lodge, set: 0}
  - {property: East Wing, set: 1, cost: 100, house_cost: 10, hotel_cost: 70}
  - {property: Stable Yard, set: 2}
  - {property: West Wing, set: 1, cost: 100, house_cost: 20, hotel_cost: 90}
players: [Ambrose, Birgit]
moves:
  - Ambrose: roll to East Wing, buy
  - Birgit: roll to Clock Tower
  - Ambrose: roll to West Wing, buy
  - Birgit: roll to Clock Tower
  - Ambrose: upgrade x12
  - expect: {upgrades: {East Wing: 6, West Wing: 6}}
  - Ambrose: upgrade West Wing, upgrade East Wing
  - Ambrose: roll to Clock Tower
  - Birgit: roll to Clock Tower
expect:
  upgrades: {East Wing: H, West Wing: H}
  cash: {Ambrose: 960}  # 1500 - 2 * 100 - 6 * 10 - 6 * 20 - 90 - 70
