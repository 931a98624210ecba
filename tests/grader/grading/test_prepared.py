import shutil

import pytest

from hoarding.engine.mistakes import CATALOGUE
from hoarding.grader.assignment import Options
from hoarding.grader.grading import prepared
from hoarding.grader.judge.simulated import SimulatedProgram

RENT = Options(only=("rent",))


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("HOARDING_CACHE_DIR", str(tmp_path))
    return tmp_path


def test_a_suite_from_the_cache_gives_the_same_evidence():
    fresh, kept = prepared.load_prepared("update1", RENT), prepared.load_prepared("update1", RENT)
    assert type(kept) is prepared.Prepared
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


@pytest.mark.parametrize(
    "change",
    [
        lambda suite: (suite / "rent.yaml").write_text((suite / "rent.yaml").read_text().replace("Quay", "Pier")),
        lambda suite: (suite / "suite.yaml").write_text("title: Tiny\nweights: {buying: 1, rent: 4}\n"),
        lambda suite: (suite / "buy.yaml").unlink(),
        lambda suite: shutil.copy(suite / "rent.yaml", suite / "more" / "again.yaml"),
    ],
    ids=["a scenario", "the weights", "one fewer", "one more"],
)
def test_a_suite_of_ones_own_is_kept_until_it_changes(suite, tmp_path, change):
    own = shutil.copytree(suite, tmp_path / "own")
    (own / "more").mkdir()
    prepared.load_prepared(str(own), Options())
    before = prepared.load_prepared(str(own), Options())
    change(own)
    after = prepared.load_prepared(str(own), Options())
    assert type(before) is prepared.Prepared
    assert (after.fingerprint, after.scheme) != (before.fingerprint, before.scheme)
