"""Puts the judge and real programs to work for the authoring tools: `hunt`, and `scenario audit`."""
