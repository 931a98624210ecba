format: 1
title: Hoarding, Update 1
points: 100
line_ends: {rules: lf, board: crlf, random: crlf+final}
# Upgrades, rent, rerolls, auctions and the new display, which this update adds, carry 81 points.
weights:
  setup: 2
  display: 4
  movement: 4
  buying: 4
  rent: 9
  upgrading: 17
  selling: 12
  forced-sale: 10
  bankruptcy: 3
  doubles: 11
  auction: 18
  ending: 6
