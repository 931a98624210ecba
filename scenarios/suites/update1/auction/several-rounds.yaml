title: Bidding goes round without those who dropped out, and may pass the list price
topic: auction
rules: {auctions: yes}
board: orchard
players: [Nan, Oli, Pru, Rod]
moves:
  - Nan: roll to Apple Row, pass
  - Nan: bid 20
  - Oli: pass
  - Pru: bid 50
  - Rod: bid 100
  - Nan: bid 120
  - Pru: bid 150
  - Rod: pass
  - Nan: bid 200
  - Pru: bid 260
  - Nan: pass
expect:
  cash: {Nan: 1500, Oli: 1500, Pru: 1240, Rod: 1500}  # 1500 - 260
  owners: {Apple Row: Pru}
