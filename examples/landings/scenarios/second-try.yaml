format: 1
assignment: landings
title: A failed try lands nowhere, and two sixes lead from jail to two past Free Parking
start: 21
rounds: 3
dice:
  - [4, 6]  # Go to Jail
  - [3, 6]
  - [6, 6]
counts: {31: 1, 23: 1}
