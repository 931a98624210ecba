title: A set that two players share is left out of the list, and a whole one stays in it
topic: upgrading
board: orchard
players: [Gia, Hank]
moves:
  - Gia: roll to Apple Row, buy
  - Hank: roll to Pear Walk, buy
  - Gia: roll to Cider Press, buy
  - Hank: upgrade, roll to Gate
  - Gia: upgrade Cider Press
  - Gia: roll to Gate
  - Hank: roll to Gate
expect:
  prints: "upgrade? 0. Cider Press [$100] Your choice:"
  cash: {Gia: 1100}  # 1500 - 100 - 200 - 100
