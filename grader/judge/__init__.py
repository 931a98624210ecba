"""The judge of Hoarding: parse what a program printed, align it with the engine, and say what went wrong.

`examine` is the way in, and `docs/development.md` lists the modules.
"""
