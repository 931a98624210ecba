format: 1
title: Hoarding, Update 2
extends: update1
points: 100
line_ends: {rules: crlf}
# The new spaces carry half; the weights of update1 add up to 100.
weights:
  pay: 25
  free-parking: 25
  jail: 50
