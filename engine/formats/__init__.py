"""The course's three files. They are read as people save them, and written in the one form that students can read."""
