format: 1
assignment: landings
title: A third double goes to jail without landing
start: 4
dice: [[3, 3], [2, 2], [4, 4]]
counts: {10: 1, 14: 1}
