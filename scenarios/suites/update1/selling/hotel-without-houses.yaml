title: With no houses before a hotel, selling the hotel leaves the property bare
topic: selling
rules: {houses_before_hotel: 0}
board: orchard
players: [Cal, Dot]
moves:
  - Cal: roll to Cider Press, buy
  - Dot: roll to Gate
  - Cal: upgrade Cider Press, sell Cider Press, sell
  - Cal: roll to Gate
  - Dot: roll to Gate
expect:
  upgrades: {Cider Press: none}
  cash: {Cal: 1250}  # 1500 - 200 - 100 + 50
