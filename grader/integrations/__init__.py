"""The grader inside other systems: Gradescope, a Dask cluster and pytest."""
