title: With even building, the list still goes by set id and intraset id
topic: upgrading
rules: {build_evenly: yes, turn_limit: 10}  # an upgrade is no turn
board: bazaar
players: [Aoife, Bram]
moves:
  - Aoife: roll to Spice Cart, buy
  - Bram: roll to Fountain
  - Aoife: roll to Tea Stall, buy
  - Bram: roll to Fountain
  - Aoife: roll to Lamp Seller, buy
  - Bram: roll to Fountain
  - Aoife: roll to Rug Shop, buy
  - Bram: roll to Fountain
  - Aoife: upgrade Spice Cart, upgrade Rug Shop, roll to Fountain
  - Bram: leave
expect:
  prints:
    - upgrade? 0. Rug Shop [$40] 1. Tea Stall [$20] 2. Spice Cart [$50] 3. Lamp Seller [$30]
    - upgrade? 0. Rug Shop [$40] 1. Tea Stall [$20] 2. Lamp Seller [$30]
  cash: {Aoife: 1110}  # 1500 - 70 - 60 - 80 - 90 - 50 - 40
