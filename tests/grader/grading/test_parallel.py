import threading

import pytest

from hoarding.grader.grading.parallel import in_parallel


def test_work_goes_on_side_by_side_but_no_further_ahead_than_the_width():
    barrier, started = threading.Barrier(3, timeout=60), []

    def work(item):
        started.append(item)
        return item if item > 2 else barrier.wait() * 0 + item

    finished = in_parallel(work, range(9), lambda: 3)
    first = next(finished)
    assert sorted(started) == [0, 1, 2]
    assert sorted([first, *finished]) == list(range(9))


def test_an_error_in_a_thread_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        list(in_parallel(lambda item: 1 / item, [1, 0], lambda: 0))
