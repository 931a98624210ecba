title: Even building compares a property with its own set only
topic: upgrading
rules: {build_evenly: yes}
board: summit
players: [Dora, Eli]
moves:
  - Dora: roll to North Face, buy
  - Eli: roll to Base Camp
  - Dora: roll to South Col, buy
  - Eli: roll to Base Camp
  - Dora: roll to High Peak, buy
  - Eli: roll to Base Camp
  - Dora: upgrade High Peak x2, upgrade North Face, upgrade High Peak
  - Dora: roll to Base Camp
  - Eli: roll to Base Camp
expect:
  prints: "upgrade? 0. South Col [$60] 1. High Peak [$80] Your choice:"
  upgrades: {North Face: h, South Col: none, High Peak: hhh}
