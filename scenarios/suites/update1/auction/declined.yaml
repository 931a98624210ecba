title: A declined property is auctioned, and the winner pays their bid to the bank
topic: auction
rules: {auctions: yes}
board: orchard
players: [Rafe, Sage]
moves:
  - Rafe: roll to Pear Walk, pass
  - Rafe: bid 10
  - Sage: bid 25
  - Rafe: pass
expect:
  prints:
    - Starting the auction for Pear Walk No one has bid on Pear Walk [$120] yet Rafe, enter a bid of at least 1 to
    - The current bid for Pear Walk [$120] is $10 by Rafe Sage, enter a bid of at least 11 to
    - Sage won Pear Walk for $25
  cash: {Rafe: 1500, Sage: 1475}
  owners: {Pear Walk: Sage}
  next: Sage
