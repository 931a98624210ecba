title: A double in a sentence's last turn costs no fee, and a double after paying it earns a reroll
topic: jail
rules: {max_rerolls: 1}
board:
  - {go: Market Place}
  - {jail: Round House, turns: 1, fee: 60}
  - {go_to_jail: Beadle}
players: [Dorcas, Emrys]
moves:
  - Dorcas: roll to Beadle
  - Emrys: roll to Beadle
  - Dorcas: stay, roll 1 1, roll 1 2  # to Go, twice
  - Emrys: stay, roll 1 2
  - Dorcas: roll 1 2
  - Emrys: roll 1 1  # has just paid the fee
expect:
  next: Emrys
  positions: {Dorcas: Market Place, Emrys: Market Place}
  cash: {Dorcas: 1500, Emrys: 1440}  # 1500 - 60
