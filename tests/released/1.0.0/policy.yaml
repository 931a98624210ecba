format: 1
points: 50
makefile_cost: 1
deadline: Thursday, 4 February 2027, 11:59 PM
timezone: Europe/Berlin
late_per_day: 10%
times: times.csv
adjustments:
  bob: {points: 2, comment: Showed it in lab}
