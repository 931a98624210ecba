"""Finds likely copies in a class. `docs/copies.md` says what is compared, and what is left out."""
