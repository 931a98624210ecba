title: Half of a set is not the whole, also where the set is scattered and its intraset ids are out of order
topic: upgrading
rules: {set_multiplier: 2}
board: bazaar
players: [Lena, Milo]
moves:
  - Lena: roll to Lamp Seller, buy
  - Milo: roll to Rug Shop, buy
  - Lena: upgrade, roll to Rug Shop
  - Milo: upgrade, roll to Lamp Seller
expect:
  cash: {Lena: 1419, Milo: 1411}  # 1500 - 80 - 7 + 6, and 1500 - 90 + 7 - 6
