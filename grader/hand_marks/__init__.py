"""Marks that the staff give in sheets. `docs/hand-marks.md` describes them."""
