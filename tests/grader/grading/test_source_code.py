"""Source rules and likely copies, through the commands."""

import json
import random
import shutil
import zipfile

import pytest
from playwright.sync_api import sync_playwright

from benchmarks.copies import disguised, own_functions
from hoarding.grader.integrations.gradescope.bundle import RUBRIC, read_rubric
from hoarding.grader.similarity import comparing

BREACHES = "int turns;\nint* make() { return new int; }\n"
RULES = "source_rules:\n  forbid: [new, globals, delete]\n  cost: 3\n"
WORK = own_functions(random.Random(1), 8)


@pytest.fixture
def policy(tmp_path):
    def write(text):
        (tmp_path / "policy.yaml").write_text(text)
        return tmp_path / "policy.yaml"

    return write


@pytest.fixture
def careless(project, tmp_path):
    folder = project(tmp_path / "class" / "dee")
    (folder / "main.cpp").write_text(BREACHES + (folder / "main.cpp").read_text())
    return folder


@pytest.fixture
def starter(tmp_path):
    (tmp_path / "starter").mkdir()
    (tmp_path / "starter" / "given.cpp").write_text("int turns;\n" + "".join(WORK))


@pytest.fixture
def check(hoarding, suite, tmp_path):
    def run(target, policy):
        result = hoarding("check", target, "-v", "--suite", suite, "--policy", policy, "--json", tmp_path / "one.json")
        assert result.exit_code in (0, 1), result.output
        [record] = json.loads((tmp_path / "one.json").read_bytes())["submissions"]
        return {finding["id"]: finding["cost"] for finding in record["findings"]}, record["score"], result.output

    return run


def test_check_charges_each_broken_rule_once_and_says_where(check, careless, policy):
    costs, score, said = check(careless, policy(RULES))
    assert (costs, score) == ({"source/new": 3, "source/globals": 3}, 94)
    assert "main.cpp:1: int turns;" in said


def test_a_rule_can_be_waived_or_priced_and_costs_a_share_by_default(check, careless, policy):
    text = RULES + "waive: [source/globals]\ncosts: {source/new: 10%}\n"
    assert check(careless, policy(text))[:2] == ({"source/new": 10, "source/globals": 0}, 90)
    assert check(careless, policy("points: 50\nsource_rules: {forbid: new}"))[1] == 49


def test_a_class_is_regraded_by_new_rules_without_a_build(grade, course, careless, policy, results, builds):
    (course / "cyd" / "main.cpp").write_text(BREACHES + "int main() { oops }")
    grade(course)
    builds.clear()
    grade(course, "--policy", policy(RULES), "--reference", careless)
    assert (results()["scores"], builds) == ({"ann": 100, "bob": 25, "cyd": 0, "dee": 94}, [])
    assert [finding["id"] for finding in results()["by_id"]["cyd"]["findings"]] == ["build/failed"]
    assert "Your solution has source/new too" in results()["notices"][0]["text"]
    grade(course)
    assert results()["scores"]["dee"] == 100


def test_starter_code_is_excused_for_students_and_on_gradescope_without_being_sent(
    hoarding, check, suite, careless, policy, starter, tmp_path
):
    path = policy(RULES + "  type_checks: 0\nstarter: starter/\n")
    assert check(careless, path)[0] == {"source/new": 3}
    for platform in ("student-policy", "gradescope"):
        assert hoarding("package", platform, "--suite", suite, "--policy", path, "-o", tmp_path).exit_code == 0
    shutil.rmtree(tmp_path / "starter")
    assert check(careless, tmp_path / "student-policy.yaml")[0] == {"source/new": 3}
    with zipfile.ZipFile(tmp_path / "autograder.zip") as bundle:
        assert b"int turns" not in bundle.read(RUBRIC)
        bundle.extract(RUBRIC, tmp_path)
    rules = read_rubric(tmp_path / RUBRIC).source_rules
    assert (rules.type_checks, len(rules.given)) == (0, 1)
    assert f"- {rules.given[0]}" in (tmp_path / "student-policy.yaml").read_text().replace("'", "")


def test_check_without_source_rules_needs_no_starter_code(check, careless, policy):
    assert check(careless, policy("starter: elsewhere/"))[1] == 100


@pytest.mark.parametrize(
    ("named", "message"),
    [("elsewhere/", "elsewhere/"), ("policy.yaml", "holds no C or C++ file"), (".", "holds the submissions")],
)
def test_bad_starter_code_is_refused_before_any_work(grade, course, policy, out, named, message):
    assert message in grade(course, "--policy", policy(f"starter: {named}"), status=2).output
    assert not out.exists()


@pytest.fixture
def copied(course):
    """cyd, whose project does not build, has ann's work in disguise."""
    (course / "ann" / "work.h").write_text("".join(WORK))
    (course / "cyd" / "mine.h").write_text("".join(disguised(WORK, random.Random(0))).replace("You owe", "<script>"))
    return course


def test_a_likely_copy_reaches_the_instructor_alone(grade, copied, results, out, hoarding, tmp_path):
    assert "Likely copies:\n  ann and cyd: 100%" in grade(copied).output
    [pair] = results()["similar"]
    assert (pair["a"], pair["b"], results()["scores"]["ann"]) == ("ann", "cyd", 100)
    assert f'href="{pair["page"]}"' in (out / "index.html").read_text()
    page = (out / pair["page"]).read_text()
    assert "&lt;script&gt;" in page
    assert "<script>" not in page
    with zipfile.ZipFile(out / "handback.zip") as handback:
        assert handback.namelist() == ["ann.html", "bob.html", "cyd.html"]
        assert b"cyd" not in handback.read("ann.html")
    assert hoarding("report", out, "--html", tmp_path / "pages").exit_code == 0
    rebuilt = (tmp_path / "pages" / "index.html").read_text()
    assert ("Likely copies" in rebuilt, pair["page"] in rebuilt) == (True, False)


@pytest.mark.slow
def test_the_class_page_leads_to_both_sides_and_back_in_a_browser(grade, copied, out):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    (copied / "cyd").rename(copied / "cy #1 & <d>")
    grade(copied)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(offline=True)
        page.goto((out / "index.html").as_uri())
        page.get_by_role("link", name="Side by side").click()
        assert page.locator("h1").inner_text() == "ann and cy #1 & <d>"
        left, right = (each.bounding_box() for each in page.locator(".pair:first-of-type .listing").all())
        assert (left["y"], left["x"] + left["width"] < right["x"]) == (right["y"], True)
        page.set_viewport_size({"width": 360, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        page.get_by_role("link", name="Back to the class").click()
        assert page.locator("#copies").is_visible()


@pytest.mark.parametrize("key", ["starter", "reference"])
def test_the_instructors_code_is_subtracted_and_its_page_goes(grade, copied, policy, results, out, tmp_path, key):
    grade(copied)
    shutil.make_archive(tmp_path / "mine", "zip", copied / "ann")
    grade(copied, "--policy", policy(f"{key}: mine.zip"))
    assert (results()["similar"], list(out.glob("copies/*"))) == ([], [])


def test_one_late_upload_is_set_against_the_whole_class(grade, copied, results, tmp_path):
    (tmp_path / "late").mkdir()
    shutil.move(copied / "cyd", tmp_path / "late")
    grade(copied)
    assert results()["similar"] == []
    grade(tmp_path / "late", "--student", "cyd")
    assert [(pair["a"], pair["b"]) for pair in results()["similar"]] == [("ann", "cyd")]


def test_members_of_a_team_are_no_copies_of_each_other(grade, copied, results, tmp_path):
    (tmp_path / "roster.csv").write_text("Username,Group\nann,otters\nbob,owls\ncyd,otters\n")
    grade(copied, "--roster", tmp_path / "roster.csv")
    assert results()["similar"] == []


def test_a_copy_is_listed_between_two_who_have_no_team(grade, copied, results, tmp_path):
    (tmp_path / "roster.csv").write_text("Username,Group\nann,none\nbob,owls\ncyd,none\n")
    grade(copied, "--roster", tmp_path / "roster.csv")
    assert [(pair["a"], pair["b"]) for pair in results()["similar"]] == [("ann", "cyd")]


def test_a_copy_is_listed_within_a_moodle_lab(grade, copied, results, tmp_path):
    rows = ["Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (submission),Last modified (grade)"]
    for number, name in enumerate(("ann", "bob", "cyd"), 1):
        (copied / name).rename(copied / f"{name}_{number}_assignsubmission_file")
        rows.append(f"Participant {number},{name},ok,Lab 2,,100.00,-,-")
    (tmp_path / "worksheet.csv").write_text("\n".join(rows))
    grade(copied, "--gradebook", tmp_path / "worksheet.csv")
    assert [(pair["a"], pair["b"]) for pair in results()["similar"]] == [("ann", "cyd")]


def test_a_fault_in_comparing_is_told_and_spares_the_grades(grade, copied, results, monkeypatch):
    monkeypatch.delenv("HOARDING_DEBUG", raising=False)
    monkeypatch.setattr(comparing, "common_to", lambda *code: 1 / 0)
    assert "Nobody was compared" in grade(copied).output
    assert results()["scores"] == {"ann": 100, "bob": 25, "cyd": 0}
