title: An auction after a double leaves the player their reroll, whether or not anybody bids
topic: auction
rules: {auctions: yes, max_rerolls: 1}
board: canal
players: [Inga, Jory]
moves:
  - Inga: roll double to Tow Path, pass
  - Inga: pass
  - Jory: bid 20
  - Inga: roll to Lock Gate
  - Jory: roll double to Pump House, pass
  - Inga: pass
  - Jory: pass
  - Jory: roll to Lock Gate
expect:
  owners: {Tow Path: Jory}
  next: Inga
