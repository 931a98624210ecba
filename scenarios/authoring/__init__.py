"""Tools for those who write scenarios: writing, recording, generating, linting, auditing and shrinking."""
