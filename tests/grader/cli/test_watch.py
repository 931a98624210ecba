import os

from hoarding.grader.cli import watch


def test_watch_wakes_for_sources_alone_and_once_they_are_settled(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    (tmp_path / "gone.cpp").symlink_to("nowhere")
    writes = ["report.html", ".main.cpp.swp", ".git/a.cpp", "main.o", None, "Board.H", "Makefile", None, "left over"]
    monkeypatch.setattr(watch.time, "sleep", lambda _: (name := writes.pop(0)) and (tmp_path / name).write_text("x"))
    saves = watch.saves(tmp_path)
    next(saves)
    next(saves)
    assert writes == ["left over"]


def test_watch_sees_a_second_save_of_the_same_size_within_one_second(tmp_path, monkeypatch):
    source, polls = tmp_path / "main.cpp", []

    def save(text, time):
        source.write_text(text)
        os.utime(source, (time, time))

    def sleep(_):
        polls.append(save("b", 1000.7))
        assert len(polls) < 5, "the save was never noticed"

    save("a", 1000.2)
    monkeypatch.setattr(watch.time, "sleep", sleep)
    saves = watch.saves(tmp_path)
    next(saves)
    next(saves)
    assert len(polls) == 2
