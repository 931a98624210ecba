title: The last turn has its auction before the game ends
topic: auction
rules: {auctions: yes, turn_limit: 2}
board: orchard
players: [Valentin, Wanda]
moves:
  - Valentin: roll to Gate
  - Wanda: roll to Cider Press, pass
  - Valentin: bid 150
  - Wanda: pass
expect:
  winners: [Valentin]  # 1500 - 150 + 200, against 1500
