import errno
import json
import os
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoarding.errors import InputError
from hoarding.reports import io
from hoarding.reports.loading import MAX_BYTES, load_results


def test_written_results_read_back_the_same(course, tmp_path):
    course["submissions"][0] |= {"id": "stray\udcff", "later_field": 1}
    io.write_results(tmp_path / "new/results.json", course, iter(course["submissions"]))
    assert load_results(tmp_path / "new/results.json") == course


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_results_open_as_windows_saves_them(make, tmp_path, encoding):
    results = make.results(make.submission("José"))
    text = json.dumps(results, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    (tmp_path / "r.json").write_bytes(text.encode(encoding))
    assert load_results(tmp_path / "r.json") == results


def one(**fields):
    return json.dumps({"format": 1, "submissions": [{"id": "a", "score": 1, "max_score": 2} | fields]})


BAD = {
    "line 2: This is not JSON": '{"format": 1,\n',
    "not a results file": "[]",
    "format 2, and this version reads up to 1": '{"format": 2}',
    "missing required field `submissions`": '{"format": 1}',
    "nests too deeply": "[" * 100_000,
    "got `str` - at `$.submissions[0].score`": one(score="1"),
    "- at `$.submissions[0].score`": one(score=float("nan")),
    "'fine' - at `$.submissions[0].build.status`": one(build={"status": "fine"}),
    "`title` - at `$.submissions[0].findings[0]`": one(findings=[{}]),
    "Expected `array`, got `object` - at `$.submissions[0].notes`": one(notes={}),
    "- at `$.submissions[0].scenarios[0].steps[0].actual[0]`": one(
        scenarios=[{"id": "x", "status": "failed", "steps": [{"actual": [[]]}]}]
    ),
    "though the status is missing": one(status="missing"),
    "An earlier submission has the id 'a' too": json.dumps(
        {"format": 1, "submissions": [{"id": "a", "score": 1, "max_score": 2}] * 2}
    ),
}


@pytest.mark.parametrize("message", BAD)
def test_a_bad_file_is_refused_with_its_name_and_the_place(tmp_path, message):
    (tmp_path / "bad.json").write_text(BAD[message])
    with pytest.raises(InputError, match=r"bad\.json.*" + re.escape(message)):
        load_results(tmp_path / "bad.json")


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with open(tmp_path / "big.json", "wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match="over the limit of 1,024 MB"):
        load_results(tmp_path / "big.json")


def test_nulls_and_needless_decimals_from_other_tools_are_read(tmp_path):
    (tmp_path / "r.json").write_text(one(days_late=2.0, notes=None))
    [item] = load_results(tmp_path / "r.json")["submissions"]
    assert (str(item["days_late"]), item["notes"]) == ("2", [])


def test_no_score_is_never_taken_as_graded(tmp_path):
    (tmp_path / "r.json").write_text(one(score=None))
    assert load_results(tmp_path / "r.json")["submissions"][0]["status"] == "grader_fault"


@pytest.mark.parametrize("error", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left on device")])
def test_a_broken_write_leaves_the_old_file_and_nothing_else(course, saved, error):
    def submissions():
        yield course["submissions"][0]
        raise error

    before = saved.read_bytes()
    with pytest.raises(type(error)):
        io.write_results(saved, course, submissions())
    assert saved.read_bytes() == before
    assert list(saved.parent.iterdir()) == [saved]


def test_the_draft_of_a_killed_writer_is_removed(course, saved):
    (saved.parent / ".results.json.hoarding-draft-0badf00d").write_text("{")
    io.write_results(saved, course, [])
    assert list(saved.parent.iterdir()) == [saved]


def test_a_write_keeps_links_permissions_and_pipes(tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to("real")
    io.write_atomic(tmp_path / "link", "é")
    assert ((tmp_path / "real").read_bytes(), (tmp_path / "real").stat().st_mode & 0o777) == (b"\xc3\xa9", 0o600)
    os.mkfifo(tmp_path / "pipe")
    with open(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        io.write_atomic(tmp_path / "pipe", b"through")
        assert reader.read() == b"through"


def test_slim_submissions_drop_the_bulk_and_share_their_scenarios(make):
    first, second = io.slim(make.submission("a")), io.slim(make.submission("b"))
    assert not re.search(r"Bea paid|g\+\+|rules\.txt", json.dumps(first))
    assert first["scenarios"][0] is second["scenarios"][0]


def test_page_names_keep_scripts_and_avoid_traps():
    ids = ["नमस्ते", "Mina Okoro", "Mina_Okoro", "../../x", "index", "CON", "", "AL", "al"]
    stems = ["नमस्ते", "Mina_Okoro-2", "Mina_Okoro", "x", "_index", "_CON", "student", "AL", "al-2"]
    assert list(io.page_names(ids).values()) == [f"{stem}.html" for stem in stems]


def test_page_names_hold_only_letters_that_the_locale_can_spell(monkeypatch):
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: "ascii")
    assert list(io.page_names(["José Díaz", "李明"]).values()) == ["Jos_D_az.html", "student.html"]


@given(st.lists(st.text(max_size=300) | st.text("aA-2/.", max_size=3), unique=True))
def test_page_names_are_safe_unique_and_independent_of_order(ids):
    names = io.page_names(ids)
    assert names == io.page_names(reversed(ids))
    assert len({name.casefold() for name in names.values()}) == len(ids)
    assert not any(re.search(r'^[.-]|[\s/\\:*?"<>|#%]', name) or len(name.encode()) > 255 for name in names.values())
