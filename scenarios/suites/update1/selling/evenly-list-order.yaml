title: With even building, the list for selling still goes by set id and intraset id
topic: selling
rules: {build_evenly: yes}
board: bazaar
players: [Goran, Hedda]
moves:
  - Goran: roll to Lamp Seller, buy
  - Hedda: roll to Fountain
  - Goran: roll to Tea Stall, buy
  - Hedda: roll to Fountain
  - Goran: roll to Spice Cart, buy
  - Hedda: roll to Fountain
  - Goran: roll to Rug Shop, buy
  - Hedda: roll to Fountain
  - Goran: upgrade Spice Cart, upgrade Tea Stall, upgrade Lamp Seller, upgrade Rug Shop
  - Goran: sell Tea Stall, sell Lamp Seller
  - Goran: roll to Fountain
  - Hedda: roll to Fountain
expect:
  prints:
    - sell? 0. Rug Shop [$20] 1. Tea Stall [$10] 2. Spice Cart [$25] 3. Lamp Seller [$15]
    - sell? 0. Rug Shop [$20] 1. Spice Cart [$25] 2. Lamp Seller [$15]
  cash: {Goran: 1085}  # 1500 - 300 - 140 + 10 + 15
