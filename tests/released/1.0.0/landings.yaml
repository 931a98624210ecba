format: 1
assignment: landings
title: A failed try lands nowhere
start: 21
rounds: 3
dice: [[4, 6], [3, 6], [6, 6]]
counts: {31: 1, 23: 1}
