title: With even building, each set lists only its properties with the most houses
topic: selling
rules: {build_evenly: yes}
board: summit
players: [Kay, Luis]
moves:
  - Kay: roll to North Face, buy
  - Luis: roll to Base Camp
  - Kay: roll to South Col, buy
  - Luis: roll to Base Camp
  - Kay: roll to High Peak, buy
  - Luis: roll to Base Camp
  - Kay: upgrade High Peak, upgrade North Face, upgrade South Col x2
  - Kay: sell South Col x2, sell North Face
  - Kay: roll to Base Camp
  - Luis: roll to Base Camp
expect:
  prints:
    - "sell? 0. South Col [$30] 1. High Peak [$40] Your choice:"  # with 1, 2 and 1 houses
    - "sell? 0. North Face [$30] 1. South Col [$30] 2. High Peak [$40] Your choice:"
  upgrades: {North Face: none, South Col: none, High Peak: h}
