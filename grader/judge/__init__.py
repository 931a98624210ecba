"""The Hoarding assignment: read what a program printed, follow it through the game, and say what went wrong."""
