title: A declined property stays unowned, and is offered again
topic: buying
board: summit
players: [Sam, Tara]
moves:
  - Sam: roll to South Col, pass
  - expect: {owners: {South Col: none}, cash: {Sam: 1500}}
  - Tara: roll to South Col, pass
  - Sam: roll to South Col, buy
expect:
  cash: {Sam: 1330, Tara: 1500}  # 1500 - 170
