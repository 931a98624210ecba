title: A set of four needs all four, and is built evenly across all four
topic: upgrading
rules: {starting_cash: 1000000, build_evenly: yes}
board: railway
players: [Perpetua, Quill]
moves:
  - Perpetua: roll to North Halt, buy
  - Quill: roll to Terminus
  - Perpetua: roll to East Halt, buy
  - Quill: roll to Terminus
  - Perpetua: roll to South Halt, buy
  - Quill: roll to Terminus
  - Perpetua: upgrade
  - expect: {upgrades: {North Halt: none}}
  - Perpetua: roll to West Halt, buy
  - Quill: roll to Terminus
  - Perpetua: upgrade x5
  - Perpetua: roll to Terminus
  - Quill: roll to Terminus
expect:
  upgrades: {North Halt: hh, East Halt: h, South Halt: h, West Halt: h}
  cash: {Perpetua: 665000}  # 1,000,000 - 4 x 40,000 - 5 x 35,000
