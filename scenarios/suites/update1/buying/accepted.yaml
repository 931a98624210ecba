title: The offer quotes the cost and the base rent, and y buys the property
topic: buying
board: campus
players: [Quinn, Rosa]
moves:
  - Quinn: roll to Chem Lab, buy
  - Rosa: roll to Art Studio, buy
expect:
  prints:
    - "Would you like to buy Chem Lab for $140? Rent on Chem Lab is $11 Enter y for yes or n for no:"
    - Quinn bought Chem Lab for $140
  cash: {Quinn: 1360, Rosa: 1410}  # 1500 - 140, and 1500 - 90
  owners: {Chem Lab: Quinn, Art Studio: Rosa}
