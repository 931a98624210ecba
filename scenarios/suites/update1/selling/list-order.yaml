title: The list holds only upgraded properties, by set id and intraset id
topic: selling
board: bazaar
players: [Gail, Herb]
moves:
  - Gail: roll to Lamp Seller, buy
  - Herb: roll to Fountain
  - Gail: roll to Tea Stall, buy
  - Herb: roll to Fountain
  - Gail: roll to Spice Cart, buy
  - Herb: roll to Fountain
  - Gail: roll to Rug Shop, buy
  - Herb: roll to Fountain
  - Gail: upgrade Spice Cart, upgrade Tea Stall, upgrade Lamp Seller, upgrade Rug Shop
  - Gail: sell Tea Stall, sell Lamp Seller
  - Gail: roll to Fountain
  - Herb: roll to Fountain
expect:
  prints:
    - sell? 0. Rug Shop [$20] 1. Tea Stall [$10] 2. Spice Cart [$25] 3. Lamp Seller [$15]
    - sell? 0. Rug Shop [$20] 1. Spice Cart [$25] 2. Lamp Seller [$15]
  cash: {Gail: 1085}  # 1500 - 300 - 140 + 10 + 15
