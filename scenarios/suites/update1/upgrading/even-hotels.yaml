title: With even building, a hotel waits for the set's houses, and then counts as one more
topic: upgrading
rules: {build_evenly: yes, houses_before_hotel: 1}
board: campus
players: [Faye, Greg]
moves:
  - Faye: roll to Art Studio, buy
  - Greg: roll to Main Quad
  - Faye: roll to Music Hall, buy
  - Greg: roll to Main Quad
  - Faye: upgrade Art Studio, upgrade Music Hall x2
  - expect: {upgrades: {Art Studio: h, Music Hall: H}}
  - Faye: upgrade Art Studio, upgrade
  - Faye: roll to Main Quad
  - Greg: roll to Main Quad
expect:
  upgrades: {Art Studio: H, Music Hall: H}
  cash: {Faye: 1140}  # 1500 - 90 - 110 - 4 * 40
