"""Turns a program's output into what it said, however that is spaced or worded.

`scanner` cuts the text into lines, trying the exact messages, then table rows, then paraphrases. `messages` joins the
lines into the engine's events.
"""
