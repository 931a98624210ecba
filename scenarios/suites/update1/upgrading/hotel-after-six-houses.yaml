title: With six houses before a hotel, the seventh upgrade is the hotel
topic: upgrading
rules: {houses_before_hotel: 6}
board: canal
players: [Vince, Willa]
moves:
  - Vince: roll to Pump House, buy
  - Willa: roll to Lock Gate
  - Vince: upgrade Pump House x6
  - expect: {upgrades: {Pump House: hhhhhh}}
  - Vince: upgrade Pump House
  - Vince: roll to Lock Gate
  - Willa: roll to Lock Gate
expect:
  upgrades: {Pump House: H}
  cash: {Vince: 740}  # 1500 - 130 - 7 * 90
