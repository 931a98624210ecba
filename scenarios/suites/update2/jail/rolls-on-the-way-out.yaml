title: A roll out of jail earns its salary and its reroll, and jail leaves the count of doubles as it is
topic: jail
rules: {max_rerolls: 2}
board:
  - {go: Parade Ground, salary: 90}
  - {property: Mess Hall}
  - {go_to_jail: Sentry}
  - {jail: Guard Room, turns: 3, fee: 25}
  - {property: Armoury}
players: [Cosima, Desmond]
moves:
  - Cosima: roll 5 5  # two laps
  - Cosima: roll 1 1  # to Sentry
  - Cosima: stay, roll 1 1  # to Go; the third double ends the turn, and does no more
  - expect: {positions: {Cosima: Parade Ground}, cash: {Cosima: 1770}}  # 1500 + 3 * 90
  - Desmond: roll 3 4  # past Go, to Sentry
  - Cosima: roll 2 3
  - Desmond: pay, roll 1 1, roll 2 3  # to Go, twice
expect:
  cash: {Cosima: 1860, Desmond: 1745}  # 1770 + 90, and 1500 + 3 * 90 - 25
  next: Cosima
