format: 1
assignment: landings
title: A four and a six from Go lands on the jail square
dice: [[4, 6]]
counts: {11: 1}
