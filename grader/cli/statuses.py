"""The exit statuses other than 0."""

FELL_SHORT, BAD_INPUT, GRADER_FAULT, INTERRUPTED = 1, 2, 3, 130
