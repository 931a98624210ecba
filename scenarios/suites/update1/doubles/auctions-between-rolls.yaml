title: The auction of a property that the player can't afford keeps the reroll, and no auction starts the count again
topic: doubles
rules: {max_rerolls: 1, auctions: yes, starting_cash: 200}
board: desert
players: [Ximena, Yorick]
moves:
  - Ximena: roll double to Red Dune
  - Ximena: bid 30
  - Yorick: pass
  - Ximena: roll double to Salt Flat, pass
  - Ximena: pass
  - Yorick: pass
expect:
  cash: {Ximena: 170}  # 200 - 30
  turns: 1
  next: Yorick
