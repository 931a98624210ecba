<?xml version="1.0" encoding="utf-8"?>
<testsuites>
<testsuite name="ann" tests="17" failures="2" errors="0" skipped="0">
  <properties>
    <property name="score" value="47" />
    <property name="max_score" value="50" />
  </properties>
  <testcase classname="ann.findings" name="Going to jail is counted as landing on square 11">
    <failure message="Going to jail is counted as landing on square 11 (jail, -3)">Only a player who is just visiting lands on 11. Being sent to jail, or staying there, counts
nowhere.
With your dice, a game with this mistake gives exactly your counts. Your table holds 458.9
landings on average, where 447.0 are expected. Square 11 has 24.6, against 10.5.</failure>
  </testcase>
  <testcase classname="ann.table" name="table/counts" />
  <testcase classname="ann.table" name="table/labels" />
  <testcase classname="ann.functions" name="functions/turn" />
  <testcase classname="ann.functions" name="functions/roll-dice" />
  <testcase classname="ann.movement" name="movement/dice" />
  <testcase classname="ann.movement" name="movement/squares" />
  <testcase classname="ann.movement" name="movement/rounds" />
  <testcase classname="ann.doubles" name="doubles/reroll" />
  <testcase classname="ann.doubles" name="doubles/third" />
  <testcase classname="ann.jail" name="jail/go-to-jail" />
  <testcase classname="ann.jail" name="jail/square-31" />
  <testcase classname="ann.jail" name="jail/not-a-landing">
    <failure message="Failed: Going to jail is counted as landing on square 11" />
  </testcase>
  <testcase classname="ann.jail" name="jail/leaving" />
  <testcase classname="ann.counts" name="counts/close" />
  <testcase classname="ann.counts" name="counts/near" />
  <testcase classname="ann.ending" name="ending/exits" />
</testsuite>
<testsuite name="bob" tests="19" failures="19" errors="0" skipped="0">
  <properties>
    <property name="score" value="0" />
    <property name="max_score" value="50" />
  </properties>
  <testcase classname="bob.findings" name="The table can't be read">
    <failure message="The table can't be read (table, -42)">The grader looked in standard output for the squares 1 to 40, each with a whole number: side by
side in one or more columns (`1  12`), or as rows of labels above rows of counts; and then for
40 numbers without labels. The program printed nothing.</failure>
  </testcase>
  <testcase classname="bob.findings" name="There is no function Turn">
    <failure message="There is no function Turn (functions, -4)">The handout asks for a function Turn(PlayerNumber, LandCount, InJail) that plays each player's
turn. A mention in a comment does not count.</failure>
  </testcase>
  <testcase classname="bob.findings" name="There is no function RollDice">
    <failure message="There is no function RollDice (functions, -4)">Turn must call a function RollDice, which returns 1 if the turn goes on and 0 if it is over.</failure>
  </testcase>
  <testcase classname="bob.table" name="table/counts">
    <failure message="Failed: The table can't be read" />
  </testcase>
  <testcase classname="bob.table" name="table/labels">
    <failure message="Failed: The table can't be read" />
  </testcase>
  <testcase classname="bob.functions" name="functions/turn">
    <failure message="Failed: There is no function Turn" />
  </testcase>
  <testcase classname="bob.functions" name="functions/roll-dice">
    <failure message="Failed: There is no function RollDice" />
  </testcase>
  <testcase classname="bob.movement" name="movement/dice">
    <failure message="Failed: The table can't be read" />
  </testcase>
  <testcase classname="bob.movement" name="movement/squares">
    <failure message="Failed: The table can't be read" />
  </testcase>
  <testcase classname="bob.movement" name="movement/rounds">
    <failure message="Failed: The table can't be read" />
  </testcase>
  <testcase classname="bob.doubles" name="doubles/reroll">
    <failure message="Failed: The table can't be read" />
  </testcase>
  <testcase classname="bob.doubles" name="doubles/third">
    <failure message="Failed: The table can't be read" />
  </testcase>
  <testcase classname="bob.jail" name="jail/go-to-jail">
    <failure message="Failed: The table can't be read" />
  </testcase>
  <testcase classname="bob.jail" name="jail/square-31">
    <failure message="Failed: The table can't be read" />
  </testcase>
  <testcase classname="bob.jail" name="jail/not-a-landing">
    <failure message="Failed: The table can't be read" />
  </testcase>
  <testcase classname="bob.jail" name="jail/leaving">
    <failure message="Failed: The table can't be read" />
  </testcase>
  <testcase classname="bob.counts" name="counts/close">
    <failure message="Failed: The table can't be read" />
  </testcase>
  <testcase classname="bob.counts" name="counts/near">
    <failure message="Failed: The table can't be read" />
  </testcase>
  <testcase classname="bob.ending" name="ending/exits">
    <failure message="Failed: The table can't be read" />
  </testcase>
</testsuite>
</testsuites>
