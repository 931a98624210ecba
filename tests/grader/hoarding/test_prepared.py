import pytest

from grader.assignment import Options
from grader.hoarding import prepared
from scenarios.suite import BUILT_IN_NAMES

RENT = Options(only=("rent",))


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("HOARDING_CACHE_DIR", str(tmp_path))
    return tmp_path


def test_a_suite_from_the_cache_gives_the_same_evidence(student):
    fresh, kept = prepared.load_prepared("update1", RENT), prepared.load_prepared("update1", RENT)
    assert (type(kept), prepared.SUITES) == (prepared.Prepared, BUILT_IN_NAMES)
    assert (kept.fingerprint, kept.checks, kept.scheme) == (fresh.fingerprint, fresh.checks, fresh.scheme)
    for program in (student(), student("rent/adds")):
        assert kept.examine(program) == fresh.examine(program)


def test_other_options_a_changed_file_and_a_damaged_entry_are_misses(cache, monkeypatch, tmp_path_factory):
    def is_hit(options=RENT):
        return isinstance(prepared.load_prepared("update1", options), prepared.Prepared)

    source = tmp_path_factory.mktemp("source") / "rule.py"
    source.write_text("1")
    monkeypatch.setattr(prepared, "_MADE_BY", (str(source),))
    assert [is_hit(), is_hit(), is_hit(Options("course", only=("rent",)))] == [False, True, False]
    source.write_text("22")
    assert [is_hit(), is_hit()] == [False, True]
    for entry in (cache / "suites").iterdir():
        entry.write_bytes(entry.read_bytes()[:-9])
    assert [is_hit(), is_hit()] == [False, True]
