import io
import sys

from hoarding.grader.cli.progress import with_progress


def test_a_terminal_gets_a_bar_and_a_log_ten_lines(monkeypatch, capsys):
    assert list(with_progress(range(1000), 1000)) == list(range(1000))
    assert len(capsys.readouterr().err.splitlines()) == 10
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    assert list(with_progress(range(3), 3)) == [0, 1, 2]
    assert "3/3" in terminal.getvalue()
