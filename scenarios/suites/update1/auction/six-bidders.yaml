title: All of six players are asked, and a bid of all one's cash can be raised
topic: auction
rules: {auctions: yes, starting_cash: 300}
board: orchard
players: [Vaclav, Wilhelmina, Xavier, Yolanda, Zoltan, Agnes]
moves:
  - Vaclav: roll to Apple Row, buy  # leaves 200
  - Wilhelmina: roll to Pear Walk, pass
  - Vaclav: bid 200
  - Wilhelmina: pass
  - Xavier: pass
  - Yolanda: pass
  - Zoltan: bid 210
  - Agnes: bid 220  # Vaclav can't raise, and is not asked
  - Zoltan: pass
expect:
  owners: {Pear Walk: Agnes}
  cash: {Vaclav: 200, Zoltan: 300, Agnes: 80}  # 300 - 220
