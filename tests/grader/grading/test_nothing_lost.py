import errno
import os
import signal

import pytest

from hoarding.grader.grading.out_folder import open_out

SLOW_MAKEFILE = "hoarding.out: main.cpp\n\tsleep 0.5\n\tg++ -o hoarding.out main.cpp\n"


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("blow", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 130), (signal.SIGKILL, -signal.SIGKILL)]
)
def test_an_interrupted_run_carries_on_to_the_same_results(
    grade, project, suite, out, start, until, builds, reports_in, tmp_path, blow, status
):
    for number in range(4):
        project(tmp_path / "class" / f"s{number}", "wrong", makefile=SLOW_MAKEFILE, remark=number)
    process = start("hoarding", "grade", tmp_path / "class", "--out", out, "--suite", suite, "--no-cache", "--jobs", 1)
    until(lambda: "Graded 1 of" in process.said())
    os.killpg(process.pid, blow)
    assert process.wait(60) == status
    assert "Traceback" not in process.said()
    assert not reports_in(out)

    grade(tmp_path / "class", "--no-cache")
    assert 0 < len(builds) < 4
    grade(tmp_path / "class", "--no-cache", out=tmp_path / "unbroken")
    assert reports_in(out) == reports_in(tmp_path / "unbroken")


@pytest.mark.slow
def test_a_disk_that_fills_at_any_write_of_a_regrade_loses_nothing(
    grade, project, results, reports_in, monkeypatch, tmp_path
):
    course, real = tmp_path / "class", os.replace
    project(course / "ann")
    (tmp_path / "policy.yaml").write_text("points: 10\n")
    regrade = (course, "--policy", tmp_path / "policy.yaml")
    grade(course, out=tmp_path / "unbroken")
    grade(*regrade, out=tmp_path / "unbroken")
    expected = reports_in(tmp_path / "unbroken")

    def replace(source, target):
        nonlocal room
        room -= 1
        if room < 0:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(target))
        real(source, target)

    room = 1000
    grade(course, out=tmp_path / "counted")
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", replace)
        grade(*regrade, out=tmp_path / "counted")
    for writes in range(1000 - room):
        out, room = tmp_path / f"out{writes}", writes
        grade(course, out=out)
        with monkeypatch.context() as patch:
            patch.setattr(os, "replace", replace)
            assert "carries on" in grade(*regrade, out=out, status=2).output
        assert results(out)["scores"]["ann"] in (100, 10)
        grade(*regrade, out=out)
        assert reports_in(out) == expected


def test_a_build_that_fails_on_a_full_disk_is_nobodys_zero(grade, course, out, monkeypatch):
    monkeypatch.setattr("hoarding.grader.build.builder._LEAST_ROOM", 1 << 60)
    assert "No space left" in grade(course, "--no-cache", status=2).output
    assert not (out / "results.json").exists()


@pytest.mark.parametrize("name", ["index.html", "results.json", "grades.csv", "students/bob.html", "students"])
def test_a_file_in_the_way_is_refused_before_any_work(grade, course, out, builds, reports_in, name):
    (out / name).parent.mkdir(parents=True)
    (out / name).write_text("mine")
    assert "will not overwrite" in grade(course, "--no-cache", status=2).output
    assert reports_in(out) == {name: b"mine"}
    assert not builds


def test_other_files_in_the_folder_stay(grade, course, out):
    (out / "students").mkdir(parents=True)
    (out / "students" / "notes.html").write_text("mine")
    grade(course)
    grade(course)
    assert (out / "students" / "notes.html").read_text() == "mine"


def test_an_edited_report_is_kept_under_another_name(grade, course, out):
    grade(course)
    fresh = (out / "grades.csv").read_bytes()
    for number in (1, 2):
        (out / "grades.csv").write_text(f"my edit {number}")
        assert f"grades.edited-{number}.csv" in grade(course).stderr
    assert [(out / f"grades.edited-{number}.csv").read_text() for number in (1, 2)] == ["my edit 1", "my edit 2"]
    assert (out / "grades.csv").read_bytes() == fresh


def test_a_link_is_not_written_through(grade, course, out, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    out.mkdir()
    (out / "students").symlink_to(tmp_path / "elsewhere")
    grade(course, status=2)
    assert not list((tmp_path / "elsewhere").iterdir())


@pytest.mark.parametrize("place", [".", "ann", "ann/report"])
def test_nothing_is_written_into_a_submission(grade, course, reports_in, place):
    before = reports_in(course)
    assert "handed in" in grade(course, out=course / place, status=2).output
    assert reports_in(course) == before


def test_the_pages_do_not_go_among_submissions_in_a_folder_named_students(grade, course, out):
    out.mkdir()
    assert "handed in" in grade(course.rename(out / "students"), status=2).output


def test_reports_beside_the_submissions_are_not_taken_for_one(grade, course, results):
    for _ in range(2):
        grade(course, out=course / "reports")
    assert list(results(course / "reports")["scores"]) == ["ann", "bob", "cyd"]


def test_two_runs_do_not_share_a_folder(grade, course, out):
    with open_out(out, []):
        assert "Another" in grade(course, status=2).output


def test_a_file_is_not_a_folder(grade, course, out):
    out.write_text("mine")
    assert "not a folder" in grade(course, status=2).output


@pytest.mark.parametrize("text", ["{", '{"format": 2}', '{"format": 1, "files": []}'])
def test_without_its_list_of_files_the_grader_replaces_none(grade, course, out, reports_in, text):
    grade(course)
    before = reports_in(out)
    (out / ".hoarding" / "written.json").write_text(text)
    assert "damaged" in grade(course, status=2).output
    assert reports_in(out) == before
