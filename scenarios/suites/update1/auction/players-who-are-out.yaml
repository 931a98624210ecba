title: Players who have left are not asked, so the first one still in the game opens
topic: auction
rules: {auctions: yes}
board: desert
players: [Ann, Bud, Coco, Dex]
moves:
  - Ann: leave
  - Bud: roll to Oasis
  - Coco: leave
  - Dex: roll to Salt Flat, pass
  - Bud: bid 12
  - Dex: bid 30
  - Bud: pass
expect:
  never_prints: ["Ann, enter a bid", "Coco, enter a bid"]
  cash: {Bud: 1500, Dex: 1470}
