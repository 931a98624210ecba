"""Grades the second assignment. `docs/landings.md` gives the method."""
