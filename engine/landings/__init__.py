"""The second assignment: how often each square of a Monopoly board is landed on."""
