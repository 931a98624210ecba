title: A player who neither pays nor rolls a double serves the sentence, pays the fee, and moves on
topic: jail
board: county
players: [Gert, Hans]
moves:
  - Gert: roll to Speed Trap
  - Hans: roll to County Line
  - Gert: stay, roll 1 2
  - Hans: roll to County Line
  - Gert: stay, roll 2 4
  - expect: {positions: {Gert: County Jail}, cash: {Gert: 1500}}
  - Hans: roll to County Line
  - Gert: roll to County Line
expect:
  prints:
    - Gert, you were sent to County Jail for 2 turns
    - Gert you are in jail for 2 turns. Would you like to pay $70 to leave jail early?
    - Gert you are in jail for 1 turns.
    - You are still stuck in jail
    - Gert, you had to pay $70 to get out of jail
  cash: {Gert: 1430}  # 1500 - 70
