"""What a reference makes free and what still costs, on the example solution with bugs put in and the whole suite."""

import json
import subprocess
from functools import cache

import pytest

from examples.make_class import Edit, Variant, variant_sources
from hoarding.grader.grading import submission

pytestmark = pytest.mark.slow

SLOT = "bugs:" + "-" * 200
SWITCH = f"""#include <cstdlib>
#include <string>
char switches[] = "{SLOT}";
bool bug(const std::string& name) {{ return std::string(switches).find(" " + name + " ") != std::string::npos; }}
"""
HOUSE_RENT = "return property.rentWithHouse * (1 << (property.houses - 1));"
BEFORE = {
    ("Spaces.cpp", HOUSE_RENT): 'if (bug("adds")) return property.rentWithHouse * property.houses;'
    'if (bug("flat")) return property.rentWithHouse;',
    ("Spaces.cpp", "return property.rentWithHotel;"): 'if (bug("hotel+7")) return property.rentWithHotel + 7;'
    'if (bug("hotel+9")) return property.rentWithHotel + 9;'
    'if (bug("hotel-noise")) return property.rentWithHotel + 1 + property.rentWithHotel * 7 % 13 + property.cost % 11;',
    ("Spaces.cpp", "if (property.hasHotel) {"): "static bool again = false;"
    'if (!again && (bug("multiplied") ? property.isUpgraded() : bug("houses-multiplied") && property.houses)) {'
    "again = true; int rent = rentFor(property); again = false; return rent * rules.setMultiplier; }",
    ("Spaces.cpp", "Player& owner = *property.owner;"): 'if (bug("no-rent")) return;'
    'if (bug("rent-crash")) std::abort();',
    ("Spaces.cpp", "holdAuction(property, players);"): 'if (!bug("no-auctions"))',
    ("Spaces.cpp", "owner.cash += player.cash;"): 'if (bug("heir-crash") && players.size() > 2) std::abort();',
    ("Upgrades.cpp", "Offer chosen = chooseOffer(offers);"): 'if (bug("reversed")) '
    "offers = std::vector<Offer>(offers.rbegin(), offers.rend());",
    ("Auction.cpp", "leader->cash -= highBid;"): 'if (bug("bid+1")) leader->cash--;',
    ("Auction.cpp", 'std::cout << "No one decided'): 'for (volatile bool on = bug("unsold-hang"); on;) {}',
    ("Upgrades.cpp", "std::vector<Offer> offers = upgradesToSell("): 'if (bug("no-selling")) return;',
    ("Game.cpp", 'std::cout << "The winners are"'): 'if (bug("victors")) std::cout << "The victors are\\n"; else '
    'if (bug("champions")) std::cout << "The champions are\\n"; else',
    ("main.cpp", "return 0;"): 'if (bug("exit-1")) return 1; if (bug("exit-2")) return 2;',
}


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    """`program("adds flat")` has those bugs. There is one build, and each copy has other names written into it."""
    folder = tmp_path_factory.mktemp("programs")
    edits = tuple(Edit(file, line, f"{code} {line}") for (file, line), code in BEFORE.items())
    sources = variant_sources(Variant("switched", "", edits))
    for name, text in sources.items():
        (folder / name).write_text(text)
    (folder / "all.cc").write_text(SWITCH + "".join(f'#include "{name}"\n' for name in sources if ".cpp" in name))
    subprocess.run(["g++", "-o", "all", "all.cc"], cwd=folder, check=True)

    @cache
    def with_bugs(bugs):
        path = folder / f"{bugs or 'correct'}.out"
        path.write_bytes((folder / "all").read_bytes().replace(SLOT.encode(), f" {bugs} ".ljust(len(SLOT)).encode()))
        path.chmod(0o755)
        return path

    return with_bugs


@pytest.fixture(scope="module", autouse=True)
def examined_once():
    """The grader caches no executable, but these never change, and each takes seconds to diagnose."""
    real, known = submission._examine_executable, {}

    def examine(target, assignment, sandbox):
        key = target, assignment.fingerprint
        if key not in known:
            known[key] = real(target, assignment, sandbox)
        return known[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(submission, "_examine_executable", examine)
        yield


@pytest.fixture
def check(hoarding, program, tmp_path):
    def run(bugs, *flags, reference=None):
        flags += ("--reference", program(reference)) if reference is not None else ()
        result = hoarding("check", program(bugs), "--json", tmp_path / "results.json", *flags)
        assert result.exit_code in (0, 1), result.output
        results = json.loads((tmp_path / "results.json").read_bytes())
        record = results["submissions"][0]
        costs = {finding["id"]: finding["cost"] for finding in record["findings"]}
        return record | {"reference": results["reference"], "costs": costs, "said": " ".join(result.output.split())}

    return run


@pytest.mark.parametrize("bugs", ["adds", "hotel+7", "victors exit-1", "adds bid+1 victors"])
def test_the_reference_and_a_correct_program_both_get_full_marks(check, bugs):
    own, correct = check(bugs, reference=bugs), check("", reference=bugs)
    assert (own["score"], own["findings"], correct["score"], correct["accepted"]) == (100, [], 100, [])
    reference = own["reference"]
    assert reference["score"] < 100
    assert [each["treatment"] for each in reference["findings"]] == ["accepted"] * len(bugs.split())
    assert sorted(own["accepted"]) == sorted(each["title"] for each in reference["findings"])
    assert all(f"({each['id']})" in correct["said"] for each in reference["findings"])


@pytest.mark.parametrize("bugs", ["adds", "bid+1 victors"])
def test_some_of_the_departures_are_as_free_as_all(check, bugs):
    assert check(bugs, reference="adds bid+1 victors")["score"] == 100


@pytest.mark.parametrize(
    ("reference", "other"),
    [("adds", "flat"), ("hotel+7", "hotel+9"), ("victors", "champions"), ("exit-1", "exit-2"), ("adds", "hotel+7")],
)
def test_another_wrong_value_costs_what_it_did(check, reference, other):
    plain, calibrated = check(other), check(other, reference=reference)
    assert plain["score"] < 100
    assert (calibrated["costs"], calibrated["accepted"]) == (plain["costs"], [])


@pytest.mark.parametrize("own", ["bid+1", "hotel+7"])
def test_a_mistake_beside_a_departure_still_costs(check, own):
    record = check(f"adds {own}", reference="adds")
    assert record["costs"].keys() == check(own)["costs"].keys()
    assert record["score"] < 100
    assert len(record["accepted"]) == 1


def test_a_departure_under_another_name_is_free_in_games_that_went_another_way(check):
    bugs = "houses-multiplied reversed"
    assert {id.split("/")[0] for id in check(bugs)["costs"]} == {"rent", "upgrading"}
    assert {id.split("/")[0] for id in check(bugs, reference="multiplied")["costs"]} == {"upgrading"}


def test_a_wider_mistake_than_the_references_still_costs(check):
    assert check("multiplied", reference="houses-multiplied")["score"] < 100


@pytest.mark.parametrize("bug", ["heir-crash", "unsold-hang", "hotel-noise"])
def test_a_crash_a_hang_or_what_cannot_be_described_sets_scenarios_aside(check, bug):
    plain, own = check(""), check(bug, reference=bug)
    aside = set(own["reference"]["set_aside"])
    assert aside and {each["treatment"] for each in own["reference"]["findings"]} == {"set_aside"}
    assert {each["id"] for each in own["scenarios"]} == {each["id"] for each in plain["scenarios"]} - aside
    assert (own["score"], own["accepted"], own["topics"]) == (100, [], plain["topics"])
    assert all(id in own["said"] for id in aside)


@pytest.mark.parametrize(
    ("bug", "message"),
    [
        ("no-auctions", "lacks a feature"),
        ("no-selling", "lacks a feature"),
        ("no-rent", "lacks a feature"),
        ("rent-crash", "would set the whole topic"),
    ],
)
def test_a_reference_without_a_feature_or_a_topic_is_an_error(hoarding, program, bug, message):
    result = hoarding("check", program(""), "--reference", program(bug))
    assert result.exit_code == 2
    assert message in result.output and program(bug).name in result.output


def test_a_feature_that_the_policy_drops_is_not_asked_of_the_reference(check, tmp_path):
    (tmp_path / "policy.yaml").write_text("drop: [auction]")
    assert check("no-auctions", "--policy", tmp_path / "policy.yaml", reference="no-auctions")["score"] == 100


def test_only_chooses_among_scenarios_that_are_calibrated_together(check):
    record = check("adds", "--only", "rent", reference="adds bid+1")
    assert (record["score"], len(record["reference"]["findings"])) == (record["max_score"], 2)


def test_under_exact_the_bytes_are_the_engines_or_the_references(check):
    scores = [check(bugs, "--exact", reference="victors")["score"] for bugs in ("victors", "", "champions")]
    assert scores[:2] == [100, 100] and scores[2] < 50


@pytest.mark.parametrize("bugs", ["adds victors heir-crash", "adds", "flat victors", "adds hotel+7"])
def test_the_students_policy_marks_as_the_reference_does(hoarding, check, program, tmp_path, bugs):
    reference, own, theirs = "adds victors heir-crash", tmp_path / "policy.yaml", tmp_path / "student-policy.yaml"
    own.write_text("points: 50\nweights: {rent: 30}\nwording_cost: 2%\n")
    flags = ("--policy", own, "--reference", program(reference), "--out", theirs)
    assert hoarding("package", "student-policy", *flags).exit_code == 0
    graded, checked = check(bugs, "--policy", own, reference=reference), check(bugs, "--policy", theirs)
    assert all(graded[key] == checked[key] for key in ("score", "findings", "scenarios", "accepted"))
