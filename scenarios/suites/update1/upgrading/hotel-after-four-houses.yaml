title: The fifth upgrade is a hotel, which is not listed again
topic: upgrading
board: orchard
players: [Rex, Sara]
moves:
  - Rex: roll to Apple Row, buy
  - Sara: roll to Gate
  - Rex: roll to Pear Walk, buy
  - Sara: roll to Gate
  - Rex: upgrade Apple Row x4
  - expect: {upgrades: {Apple Row: hhhh}}
  - Rex: upgrade Apple Row, upgrade Pear Walk
  - Rex: roll to Gate
  - Sara: roll to Gate
expect:
  prints: "upgrade? 0. Pear Walk [$50] Your choice:"
  upgrades: {Apple Row: H, Pear Walk: h}
  cash: {Rex: 980}  # 1500 - 100 - 120 - 6 * 50
