title: There is no auction for a property that is bought, or already owned
topic: auction
rules: {auctions: yes}
board: canal
players: [Vee, Wyn]
moves:
  - Vee: roll to Boat Yard, buy
  - Wyn: roll to Boat Yard
  - Vee: roll to Boat Yard
  - Wyn: roll to Tow Path, pass
  - Vee: bid 5
  - Wyn: pass
expect:
  never_prints: auction for Boat Yard
  owners: {Boat Yard: Vee, Tow Path: Vee}
