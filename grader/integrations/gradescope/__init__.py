"""The Gradescope autograder: `bundle` writes its zip, and `autograder` is what runs on the platform."""
