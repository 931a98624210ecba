title: A whole game of four players with auctions, rerolls and a Go multiplier
topic: ending
rules:
  starting_cash: 700
  turn_limit: 48
  players_left_to_end: 2
  set_multiplier: 3
  houses_before_hotel: 3
  build_evenly: yes
  auctions: yes
  go_multiplier: 2
  max_rerolls: 2
board: riverside
players: [Dmitri, Elodie, Farid, Gudrun]
seed: 41
moves:
  - Dmitri: roll, buy
  - Elodie: roll, pass
  - Dmitri: bid 45
  - Elodie: bid 116
  - Farid: pass
  - Gudrun: pass
  - Dmitri: bid 136
  - Elodie: pass
  - Farid: roll, buy
  - Gudrun: roll, buy, roll, roll, pass
  - Dmitri: pass
  - Elodie: bid 1
  - Farid: bid 46
  - Gudrun: pass
  - Elodie: bid 91
  - Farid: pass
  - Dmitri: roll, pass, bid 20
  - Elodie: pass
  - Farid: pass
  - Gudrun: bid 65
  - Dmitri: bid 66
  - Gudrun: pass
  - Elodie: roll, pass
  - Dmitri: pass
  - Elodie: bid 20
  - Farid: bid 21
  - Gudrun: bid 92
  - Elodie: pass
  - Farid: pass
  - Farid: roll
  - Gudrun: upgrade Reed Bank, upgrade Willow Walk, sell Willow Walk, upgrade Willow Walk, upgrade Reed Bank
  - Gudrun: roll
  - Dmitri: roll, roll
  - Elodie: roll
  - Farid: roll, pass
  - Dmitri: pass
  - Elodie: pass
  - Farid: bid 20
  - Gudrun: pass
  - Gudrun: upgrade Willow Walk, roll
  - Dmitri: roll
  - Elodie: roll
  - Farid: roll
  - Gudrun: upgrade Willow Walk, upgrade Reed Bank, roll
  - Dmitri: roll, buy
  - Elodie: roll
  - Farid: roll
  - Gudrun: upgrade Reed Bank, upgrade Willow Walk, roll
  - Dmitri: roll
  - Elodie: roll
  - Farid: roll
  - Gudrun: roll
  - Dmitri: upgrade Regatta Club, upgrade Grand Boathouse, upgrade Regatta Club, upgrade Grand Boathouse
  - Dmitri: roll, sell Regatta Club, sell Grand Boathouse, sell Grand Boathouse, sell Regatta Club
  - Elodie: roll
  - Farid: roll
  - Gudrun: upgrade Grand Boathouse, roll, roll
  - Elodie: roll
  - Farid: roll
  - Gudrun: sell Willow Walk, roll
  - Elodie: roll, roll
  - Farid: roll, roll, roll
  - Gudrun: roll
  - Elodie: roll
  - Farid: roll
  - Gudrun: roll
  - Elodie: roll
  - Farid: roll
  - Gudrun: roll
  - Elodie: roll
  - Farid: roll
  - Gudrun: roll
  - Elodie: roll
  - Farid: roll, roll
  - Gudrun: roll
  - Elodie: roll
  - Farid: roll
expect:  # as the engine played it
  turns: 48
  out: [Dmitri]
  cash: {Elodie: 1074, Farid: 389, Gudrun: 2232}
  winners: [Gudrun]
