format: 1
assignment: landings
title: Two doubles and a plain roll land on three squares
start: 4
dice: [[3, 3], [2, 2], [3, 4]]
counts: {10: 1, 14: 1, 21: 1}
