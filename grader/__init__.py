"""Takes submissions in, builds and runs them in a sandbox, and marks what they print."""

__version__ = "1.1.0"
