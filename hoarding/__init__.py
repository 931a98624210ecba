"""A test oracle and grader for Hoarding. Its interface is the `hoarding` command: no Python name is public."""
