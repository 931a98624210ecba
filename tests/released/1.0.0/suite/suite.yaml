format: 1
title: Autumn term
weights: {buying: 1, rent: 3}
