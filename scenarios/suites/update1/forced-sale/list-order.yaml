title: A forced sale lists every set, by set id and intraset id
topic: forced-sale
board: bazaar
players: [Lila, Marc]
moves:
  - Lila: roll to Lamp Seller, buy
  - Marc: roll to Gold Souk, buy
  - Lila: roll to Tea Stall, buy
  - Marc: roll to Fountain
  - Lila: roll to Rug Shop, buy
  - Marc: roll to Fountain
  - Lila: roll to Spice Cart, buy
  - Marc: roll to Fountain
  - Lila: upgrade Lamp Seller, upgrade Tea Stall, upgrade Rug Shop
  - Lila: roll to Gold Souk, sell Lamp Seller, sell Rug Shop, sell Tea Stall
expect:
  prints: "difference 0. Rug Shop [$20] 1. Tea Stall [$10] 2. Lamp Seller [$15] Your choice:"
  cash: {Lila: 5}  # 1500 - 300 - 90 + 45 - 1150
