<?xml version="1.0" encoding="utf-8"?>
<testsuites>
<testsuite name="ann" tests="2" failures="0" errors="0" skipped="0">
  <properties>
    <property name="score" value="45" />
    <property name="max_score" value="50" />
  </properties>
  <testcase classname="ann.rent" name="rent" />
  <testcase classname="ann.buying" name="hidden-1" />
</testsuite>
<testsuite name="bob" tests="4" failures="3" errors="0" skipped="0">
  <properties>
    <property name="score" value="13.5" />
    <property name="max_score" value="50" />
  </properties>
  <testcase classname="bob.findings" name="The rent is wrong">
    <failure message="The rent is wrong (rent, -37.5)">Turn 2: Bea lands on Café, which has no upgrades. Al has the set, so the rent is $12 × 1 = $12.
Your program charged $21.</failure>
  </testcase>
  <testcase classname="bob.findings" name="The makefile is missing or broken">
    <failure message="The makefile is missing or broken (setup, -1)">The sources were built without it. The notes on the build say what was wrong.</failure>
  </testcase>
  <testcase classname="bob.rent" name="rent">
    <failure message="Failed: The rent is wrong" />
  </testcase>
  <testcase classname="bob.buying" name="hidden-1" />
</testsuite>
</testsuites>
