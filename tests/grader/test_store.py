import os

from hoarding.grader.cache import Cache, cache_dir
from hoarding.grader.store import Store, key_of


def test_one_entry_copied_over_another_is_a_miss(tmp_path):
    store = Store(tmp_path)
    store.write_json("ann", {"score": "\udcff"})
    (tmp_path / "bob").write_bytes((tmp_path / "ann").read_bytes())
    assert (store.read_json("ann"), store.read_json("bob"), store.read_json("cyd")) == ({"score": "\udcff"}, None, None)


def test_an_entry_is_found_only_with_its_tag_and_a_new_tag_replaces_it(tmp_path):
    store = Store(tmp_path)
    store.write("build", b"first", "one")
    assert (store.read("build", "one"), store.read("build", "two"), store.read("build")) == (b"first", None, None)
    store.write("build", b"second", "two")
    assert (store.read("build", "one"), store.read("build", "two"), os.listdir(tmp_path)) == (
        None,
        b"second",
        ["build"],
    )


def test_a_key_tells_where_each_part_ends():
    assert len({key_of(b"ab", b"c"), key_of(b"a", b"bc"), key_of("ab", "c"), key_of({"ab": b"c"})}) == 4


def test_a_cache_that_cannot_be_written_is_only_a_miss(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("HOARDING_CACHE_DIR", str(tmp_path / "file"))
    Cache("builds").write("x", b"1")
    assert Cache("builds").read("x") is None


def test_the_cache_forgets_its_old_entries_and_nothing_else(monkeypatch, tmp_path):
    monkeypatch.setenv("HOARDING_CACHE_DIR", str(tmp_path))
    old, new = key_of("old"), key_of("new")
    Cache("builds").write(old, b"")
    (tmp_path / "builds/notes.txt").touch()
    for path in (tmp_path / "builds").iterdir():
        os.utime(path, (0, 0))
    Cache("builds").write(new, b"")
    assert set(os.listdir(tmp_path / "builds")) == {new, "notes.txt"}


def test_the_cache_is_in_the_platforms_own_place_by_default(monkeypatch):
    monkeypatch.delenv("HOARDING_CACHE_DIR")
    assert "hoarding-grader" in cache_dir().parts
