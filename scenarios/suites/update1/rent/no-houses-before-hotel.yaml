title: With no houses before a hotel, a bare property still charges its base rent, and one upgrade the hotel's
topic: rent
rules: {houses_before_hotel: 0}
board: orchard
players: [Zeno, Aida]
moves:
  - Zeno: roll to Cider Press, buy
  - Aida: roll to Cider Press
  - Zeno: upgrade Cider Press, roll to Gate
  - Aida: roll to Cider Press
expect:
  cash: {Zeno: 2115, Aida: 585}  # 1500 - 200 - 100 + 15 + 900, and 1500 - 15 - 900
