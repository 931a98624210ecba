import pytest

from hoarding.engine.mistakes import CATALOGUE
from hoarding.grader.assignment import Options
from hoarding.grader.grading import prepared
from hoarding.grader.judge.simulated import SimulatedProgram
from hoarding.scenarios.suite import BUILT_IN_NAMES

RENT = Options(only=("rent",))


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("HOARDING_CACHE_DIR", str(tmp_path))
    return tmp_path


def test_a_suite_from_the_cache_gives_the_same_evidence():
    fresh, kept = prepared.load_prepared("update1", RENT), prepared.load_prepared("update1", RENT)
    assert (type(kept), prepared.SUITES) == (prepared.Prepared, BUILT_IN_NAMES)
    assert (kept.fingerprint, kept.checks, kept.scheme) == (fresh.fingerprint, fresh.checks, fresh.scheme)
    for program in (SimulatedProgram(), SimulatedProgram([CATALOGUE["rent/adds"]])):
        assert kept.examine(program) == fresh.examine(program)


def test_other_options_other_code_and_a_damaged_entry_are_misses(cache, monkeypatch):
    def is_hit(options=RENT):
        return isinstance(prepared.load_prepared("update1", options), prepared.Prepared)

    assert [is_hit(), is_hit(), is_hit(Options("course", only=("rent",)))] == [False, True, False]
    monkeypatch.setattr(prepared, "code_stamp", lambda: "other code")
    assert [is_hit(), is_hit()] == [False, True]
    for entry in (cache / "suites").iterdir():
        entry.write_bytes(entry.read_bytes()[:-9])
    assert [is_hit(), is_hit()] == [False, True]
