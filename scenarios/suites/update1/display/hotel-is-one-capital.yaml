title: A hotel is shown as one H, without the houses that it replaced
topic: display
board: summit
players: [Hugo, Mara]
moves:
  - Hugo: roll to High Peak, buy
  - Mara: roll to Base Camp
  - Hugo: upgrade High Peak x5
  - Hugo: roll to Base Camp
  - Mara: roll to Base Camp
expect:
  prints: "3 | High Peak | Hugo | H | [Hugo : $800]"  # 1500 - 300 - 5 * 80
