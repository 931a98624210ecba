import json

import pytest

MINIMAL = """{"format": 1, "submissions": [
  {"id": "okoromina", "score": 91.5, "max_score": 100, "build": {"status": "ok", "notes": []},
   "scenarios": [{"id": "rent/three-houses", "topic": "rent", "status": "failed"}],
   "findings": [{"kind": "rule", "topic": "rent", "title": "Rent grows by addition", "detail": "..."}]}]}"""
CANVAS = 'Student,ID,Section,Game (5531)\n    Points Possible,,,100.00\n"Okoro, Mina",4812,Lab 2,\n'


def test_the_least_document_gives_every_format(hoarding, tmp_path):
    (tmp_path / "results.json").write_text(MINIMAL)
    formats = ("html", "csv", "junit", "handback", "gradescope")
    assert hoarding("report", tmp_path, *(f"--{name}={tmp_path / name}" for name in formats)).exit_code == 0
    for name in ("html/index.html", "html/students/okoromina.html", "csv", "junit", "gradescope"):
        assert "91.5" in (tmp_path / name).read_text()
        assert "Rent grows by addition" in (tmp_path / name).read_text()
    assert (tmp_path / "handback").read_bytes().startswith(b"PK")


def test_with_no_format_it_prints_a_summary(hoarding, saved):
    assert hoarding("report", saved).stdout.startswith("Graded 3 of 4")
    assert "Score: 86.5 / 100" in hoarding("report", saved, "--student", "okoromina").stdout


def test_hidden_scenarios_are_shown_only_on_request(hoarding, saved, tmp_path):
    page = tmp_path / "out/students/okoromina.html"
    hoarding("report", saved, "--html", tmp_path / "out", "--show-hidden")
    assert "SECRET" in page.read_text()
    hoarding("report", saved, "--html", tmp_path / "out")
    assert "SECRET" not in page.read_text()


def test_somebody_elses_page_is_never_replaced(hoarding, saved, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    result = hoarding("report", saved, "--html", tmp_path)
    assert (result.exit_code, (tmp_path / "index.html").read_text()) == (2, "mine")
    assert not (tmp_path / "students").exists()


def test_a_gradebook_is_filled_in_as_a_copy(hoarding, course, tmp_path):
    course["submissions"][0]["students"][0]["keys"] = {"canvas": "4812"}
    (tmp_path / "results.json").write_text(json.dumps(course))
    (tmp_path / "book.csv").write_text(CANVAS)
    result = hoarding("report", tmp_path, "--gradebook", tmp_path / "book.csv", "--column", "Game")
    assert result.exit_code == 0, result.output
    assert "4812,Lab 2,86.5" in (tmp_path / "book-filled.csv").read_text()
    assert (tmp_path / "book.csv").read_text() == CANVAS


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("nowhere.json", "nowhere.json: Can't read"),
        ("results.json --csv results.json", "already an input"),
        ("results.json --csv a --junit a", "already an input or an output"),
        ("results.json --student okoromin", "Did you mean okoromina?"),
        ("results.json --csv a --gradescope b", "choose with --student"),
        ("results.json --csv a --gradebook nowhere.csv", "nowhere.csv"),
        ("results.json --column Game", "need --gradebook"),
        ("results.json --show-hidden", "needs --html"),
    ],
)
def test_bad_usage_is_explained_and_writes_nothing(hoarding, saved, monkeypatch, arguments, message):
    monkeypatch.chdir(saved.parent)
    before = saved.read_bytes()
    result = hoarding("report", *arguments.split())
    assert result.exit_code == 2
    assert message in result.stderr
    assert (list(saved.parent.iterdir()), saved.read_bytes()) == ([saved], before)
