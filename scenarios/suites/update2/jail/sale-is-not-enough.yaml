title: A prisoner who sells everything and still lacks the fee is out, which is a turn and starts no auction
topic: jail
rules: {starting_cash: 200, turn_limit: 11, auctions: yes}
board:
  - {go: Fen Road}
  - {property: Reed Hut, cost: 100, house_cost: 60}
  - {jail: Bridewell, turns: 1, fee: 110}
  - {go_to_jail: Bailiff}
players: [Fintan, Giselle, Horace]
moves:
  - Fintan: roll to Reed Hut, buy
  - Giselle: roll to Fen Road
  - Horace: roll to Fen Road
  - Fintan: upgrade Reed Hut, roll to Bailiff
  - Giselle: roll to Fen Road
  - Horace: roll to Fen Road
  - Fintan: roll 1 2
  - Giselle: roll to Fen Road
  - Horace: roll to Fen Road
  - Fintan: sell Reed Hut  # and has 200 - 100 - 60 + 30 = 70
  - Giselle: roll to Fen Road
expect:
  prints: Fintan went bankrupt when paying to leave jail
  never_prints: Starting the auction
  owners: {Reed Hut: none}
  next: nobody
  winners: [Giselle, Horace]
