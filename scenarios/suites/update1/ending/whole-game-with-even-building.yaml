title: A whole game of three players with even building, set rents and a turn limit
topic: ending
rules: {starting_cash: 1100, turn_limit: 45, set_multiplier: 2, houses_before_hotel: 2, build_evenly: yes}
board: riverside
players: [Astrid, Bruno, Chiara]
seed: 9
moves:
  - Astrid: roll
  - Bruno: roll, buy
  - Chiara: roll, buy
  - Astrid: roll, buy
  - Bruno: roll, buy
  - Chiara: roll, buy
  - Astrid: roll
  - Bruno: roll
  - Chiara: upgrade Mill Race, upgrade Weir Pool, upgrade Weir Pool, upgrade Mill Race, roll
  - Astrid: roll
  - Bruno: roll, buy
  - Chiara: upgrade Weir Pool, roll
  - Astrid: roll
  - Bruno: upgrade Grand Boathouse, roll
  - Chiara: upgrade Mill Race, roll
  - Astrid: roll
  - Bruno: roll
  - Chiara: roll
  - Astrid: roll, buy
  - Bruno: upgrade Regatta Club, upgrade Regatta Club, sell Regatta Club, upgrade Regatta Club
  - Bruno: roll
  - Chiara: roll
  - Astrid: roll
  - Bruno: upgrade Grand Boathouse, upgrade Grand Boathouse, upgrade Regatta Club, roll, sell Grand Boathouse
  - Bruno: sell Regatta Club, sell Regatta Club, sell Grand Boathouse, sell Regatta Club, sell Grand Boathouse
  - Chiara: upgrade Regatta Club, roll, buy
  - Astrid: roll
  - Chiara: upgrade Grand Boathouse, sell Mill Race, upgrade Grand Boathouse, upgrade Regatta Club
  - Chiara: roll
  - Astrid: roll
  - Chiara: roll
  - Astrid: roll
  - Chiara: roll
  - Astrid: roll
  - Chiara: roll
  - Astrid: roll
  - Chiara: upgrade Mill Race, sell Weir Pool, upgrade Grand Boathouse, upgrade Regatta Club
  - Chiara: upgrade Weir Pool, roll
  - Astrid: roll
  - Chiara: roll
  - Astrid: roll
  - Chiara: roll
  - Astrid: roll
  - Chiara: roll
  - Astrid: roll
  - Chiara: roll
  - Astrid: roll, buy
  - Chiara: roll
  - Astrid: roll
expect:  # as the engine played it
  turns: 45
  out: [Astrid, Bruno]
  cash: {Chiara: 2235}
  winners: [Chiara]
