import io
import sys
import threading

import pytest

from hoarding.grader.cli import watch
from hoarding.grader.cli.progress import with_progress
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


def test_a_terminal_gets_a_bar_and_a_log_ten_lines(monkeypatch, capsys):
    assert list(with_progress(range(1000), 1000)) == list(range(1000))
    assert len(capsys.readouterr().err.splitlines()) == 10
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    assert list(with_progress(range(3), 3)) == [0, 1, 2]
    assert "3/3" in terminal.getvalue()


def test_watch_wakes_for_sources_alone_and_once_they_are_settled(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    (tmp_path / "gone.cpp").symlink_to("nowhere")
    writes = ["report.html", ".main.cpp.swp", ".git/a.cpp", "main.o", None, "Board.H", "Makefile", None, "left over"]
    monkeypatch.setattr(watch.time, "sleep", lambda _: (name := writes.pop(0)) and (tmp_path / name).write_text("x"))
    saves = watch.saves(tmp_path)
    next(saves)
    next(saves)
    assert writes == ["left over"]
