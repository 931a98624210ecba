title: Selling a hotel puts four houses back, and the hotel can be bought again
topic: selling
board: canal
players: [Vito, Wanda]
moves:
  - Vito: roll to Pump House, buy
  - Wanda: roll to Lock Gate
  - Vito: upgrade Pump House x5, sell Pump House
  - expect: {upgrades: {Pump House: hhhh}, cash: {Vito: 965}}  # 1500 - 130 - 5 * 90 + 45
  - Vito: upgrade Pump House
  - Vito: roll to Lock Gate
  - Wanda: roll to Lock Gate
expect:
  upgrades: {Pump House: H}
