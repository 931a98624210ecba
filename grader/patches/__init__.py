"""The instructor's fixes to students' projects. `docs/patches.md` describes them."""
