title: Buying, rent and upgrading put nothing in the pot, and an empty pot prints nothing
topic: free-parking
rules: {free_parking_pot: yes}
board: county
players: [Page, Reed]
moves:
  - Page: roll to Hay Farm, buy
  - Reed: roll to Hay Farm
  - Page: upgrade Hay Farm, roll to Picnic Spot
expect:
  never_prints: Page got
  cash: {Page: 1350}  # 1500 - 100 + 10 - 60
