title: The fourth player sells on a reroll in the last turn, after the first has left
topic: forced-sale
rules: {starting_cash: 790, max_rerolls: 1, turn_limit: 7}
board: tollway
players: [Cato, Delphine, Emeka, Fenna]
moves:
  - Cato: leave
  - Delphine: roll to Toll Bridge, buy
  - Emeka: roll to Depot
  - Fenna: roll to Roadside Inn, buy
  - Delphine: roll to Depot
  - Emeka: roll to Depot
  - Fenna: upgrade Roadside Inn, roll double to Depot, roll to Toll Bridge, sell Roadside Inn
expect:
  cash: {Delphine: 1240, Fenna: 40}  # 790 - 50 + 500; 790 - 200 - 100 + 50 - 500
  winners: [Delphine]
