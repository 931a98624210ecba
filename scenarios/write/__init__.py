"""Writes scenario files: from a played game, a recording, a course-style test or a private seed."""
