title: The list goes by set id and intraset id, not by place, name, price or order of purchase
topic: upgrading
rules: {auctions: yes, free_parking_pot: yes}  # no other Yes turns even building on
board: bazaar
players: [Ida, Joel]
moves:
  - Ida: roll to Spice Cart, buy
  - Joel: roll to Fountain
  - Ida: roll to Tea Stall, buy
  - Joel: roll to Fountain
  - Ida: roll to Lamp Seller, buy
  - Joel: roll to Fountain
  - Ida: roll to Rug Shop, buy
  - Joel: roll to Fountain
  - Ida: upgrade Spice Cart, upgrade Rug Shop
  - Ida: roll to Fountain
  - Joel: roll to Fountain
expect:
  prints: 0. Rug Shop [$40] 1. Tea Stall [$20] 2. Spice Cart [$50] 3. Lamp Seller [$30]
  cash: {Ida: 1110}  # 1500 - 70 - 60 - 80 - 90 - 50 - 40
