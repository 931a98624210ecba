title: Players with no cash play on until rent is due, and an owner with none still inherits
topic: bankruptcy
rules: {starting_cash: 100}
board: tollway
players: [Ines, Jarvis, Kofi]
moves:
  - Ines: roll to Farm Lane, buy
  - Jarvis: roll to Mill Road, buy
  - Kofi: roll to Depot
  - Ines: roll to Farm Lane
  - expect: {cash: {Ines: 0, Jarvis: 0}, out: []}
  - Jarvis: roll to Farm Lane
expect:
  out: [Jarvis]
  owners: {Mill Road: Ines}
  cash: {Ines: 0}
