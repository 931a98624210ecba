import random
from itertools import count

import pytest

from benchmarks.copies import SOLUTION, disguised, own_functions, write_project
from hoarding.grader.similarity import comparing
from hoarding.grader.similarity.class_code import ClassCode, code_to_compare

STARTER = code_to_compare({path.name: path.read_bytes() for path in SOLUTION.iterdir() if path.is_file()})


def work(seed, functions=12):
    return own_functions(random.Random(seed), functions)


@pytest.fixture
def compare(tmp_path):
    """Each project is the example solution and these functions."""
    numbers = count()

    def compare(projects, given=(STARTER,), reuses=True):
        code, hashes = ClassCode(tmp_path / "code", reuses=reuses), {}
        for id, functions in projects.items():
            code.keep(project := write_project(tmp_path / str(next(numbers)), functions, files=len(id)))
            hashes[id] = project.hash
        return code.likely_copies(hashes, list(given))

    return compare


def shares(found):
    return {(pair["a"], pair["b"]): pair["share"] for pair in found["similar"]}


def test_new_names_layout_order_and_files_hide_nothing(compare):
    found = compare({"ann": work(1), "bo": disguised(work(1), random.Random(0)), "cy": work(2)})
    assert shares(found) == {("ann", "bo"): 1}


def test_padding_hides_nothing_and_a_part_counts_as_a_part(compare):
    found = shares(compare({"ann": work(1), "bo": work(1) + work(2, 50), "cy": work(3)[:4] + work(1)[:8]}))
    assert found["ann", "bo"] == 1
    assert 0.5 < found["ann", "cy"] < 0.8


def test_one_function_in_common_is_no_copy(compare):
    assert shares(compare({"ann": work(1), "bo": work(2) + work(1)[:1]})) == {}


def test_what_the_instructor_gave_out_is_subtracted(compare):
    projects = {"ann": work(1, 3), "bo": work(2, 3)}
    assert list(shares(compare(projects, given=[]))) == [("ann", "bo")]
    assert shares(compare(projects)) == {}


@pytest.mark.parametrize(("sharers", "others", "pairs"), [(5, 4, 0), (5, 5, 10), (4, 0, 6)])
def test_code_is_common_where_over_half_and_at_least_five_have_it(compare, sharers, others, pairs):
    projects = {f"s{n}": work(0, 20) + work(n + 1, 5) for n in range(sharers)}
    assert len(shares(compare(projects | {f"o{n}": work(n + 50) for n in range(others)}))) == pairs


def test_identical_uploads_are_named_unless_they_are_just_the_starter_code(compare):
    little = ["int f(int a) { while (a % 7 > 2) a = a * a - a / 3 + 1; return a ^ a; }"]
    found = compare({"aa": little, "bb": little, "cc": [], "dd": [], "ee": ["// mine\n" + little[0]]})
    assert shares(found) == {("aa", "bb"): 1}


def test_identical_uploads_with_little_of_their_own_bury_no_real_copy(compare, monkeypatch):
    monkeypatch.setattr(comparing, "_MOST_PAGES", 1)
    little = ["int f(int a) { while (a % 7 > 2) a = a * a - a / 3 + 1; return a ^ a; }"]
    found = compare({"a": little, "b": little, "y": work(1) + work(2, 3), "z": work(1) + work(3, 3)})
    assert [(pair["a"], pair["share"] < 1, pair["page"]) for pair in found["similar"]] == [
        ("y", True, "copies/y_z.html"),
        ("a", False, None),
    ]


def test_the_page_sets_each_function_beside_its_copy_and_marks_only_what_they_share(compare):
    [original] = work(4, 1)
    padded = original.replace("{\n", '{\nswitch (x) { case 1: throw "a"; default: break; }\n', 1)
    found = compare({"a": [original, *work(1, 5)], "b": [*work(1, 5), padded.replace("step0", "mine")]})
    [page] = found["pages"].values()
    [(left, right)] = [pair for pair in page["functions"] if pair[1]["function"] == "mine"]
    assert left["lines"] == original.splitlines()
    statements = [at for at, line in enumerate(right["lines"], right["first_line"]) if ";" in line]
    assert right["lines"][1].startswith("switch")
    assert set(statements) - {*right["matched"], *right["common"]} == {right["first_line"] + 1}
    assert len(right["matched"]) > len(right["common"])


def test_where_pages_run_short_everyone_still_has_one(compare, monkeypatch):
    monkeypatch.setattr(comparing, "_MOST_PAGES", 4)
    found = compare({id: work(1) for id in "abcd"} | {id: work(2) for id in "yz"})
    shown = [pair for pair in found["similar"] if pair["page"]]
    assert (len(found["similar"]), {pair["page"] for pair in shown}) == (7, found["pages"].keys())
    assert {pair[side] for pair in shown for side in "ab"} == set("abcdyz")


def test_a_regrade_compares_nothing_again_and_a_new_upload_is_read_alone(compare, monkeypatch):
    projects = {"ann": work(1), "bo": work(1), "cy": work(2)}
    first, read, real = compare(projects), [], comparing.fingerprints_of
    monkeypatch.setattr(comparing, "fingerprints_of", lambda texts: read.append(texts) or real(texts))
    assert (compare(projects), read) == (first, [])
    assert shares(compare(projects | {"bo": work(3)})) == {}
    assert len(read) == 2  # the new upload, and the starter code
    assert compare(projects | {"bo": work(3)}, reuses=False)["similar"] == []
    assert len(read) == 6


def test_generated_sources_and_libraries_are_not_compared():
    files = {"main.cpp": b"int a;", "cmake-build-debug/CMakeFiles/id.cpp": b"int b;", "catch.hpp": b"int c;\n" * 50_000}
    assert list(code_to_compare(files)) == ["main.cpp"]
