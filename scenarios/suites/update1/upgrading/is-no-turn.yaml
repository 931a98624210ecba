title: Upgrading neither ends the turn nor counts toward the turn limit
topic: upgrading
rules: {turn_limit: 6}
board: desert
players: [June, Kurt]
moves:
  - June: roll to Salt Flat, buy
  - Kurt: upgrade, roll to Red Dune, buy
  - June: upgrade Salt Flat x2, roll to Oasis
  - Kurt: upgrade Red Dune, roll to Oasis
  - expect: {turns: 4, next: June}
  - June: roll to Oasis
  - Kurt: leave
expect:
  turns: 6
