title: The turn passes over several players who are out, from the end of the order to its start
topic: bankruptcy
board: desert
players: [Alden, Brisa, Conor, Dalia, Egon, Freda]
moves:
  - Alden: leave
  - Brisa: roll to Oasis
  - Conor: roll to Oasis
  - Dalia: leave
  - Egon: leave
  - Freda: leave
  - Brisa: roll to Oasis
  - Conor: roll to Oasis
expect:
  out: [Alden, Dalia, Egon, Freda]
  next: Brisa
