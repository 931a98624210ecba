"""From an upload to a result: unpack, build, examine, mark, publish.

`examiner` turns a project into an outcome, which holds no points and so can be cached or come from a cluster. `rubric`
turns an outcome into a student's result. `submission` and `classroom` drive those two for `check` and for `grade`.
"""
