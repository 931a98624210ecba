"""The error for a bad results file or gradebook."""


class ReportError(Exception):
    """Bad input to a report. The message names the file, the place and the remedy."""
