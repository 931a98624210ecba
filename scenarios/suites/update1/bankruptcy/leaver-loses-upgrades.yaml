title: The houses and hotels of a player who leaves are gone, also for the next owner
topic: bankruptcy
board: desert
players: [Ike, Jan, Kim]
moves:
  - Ike: roll to Salt Flat, buy
  - Jan: roll to Red Dune, buy
  - Kim: roll to Oasis
  - Ike: upgrade Salt Flat x5, leave
  - Jan: upgrade Red Dune x2, roll to Salt Flat, buy
  - Kim: roll to Salt Flat
  - Jan: leave
expect:
  upgrades: {Salt Flat: none, Red Dune: none}
  cash: {Kim: 1480}  # 1500 - 20
