"""Sample results, shaped as the grader writes them."""

import json
from types import SimpleNamespace

import pytest

from hoarding.reports.loading import complete

TOPICS = {"setup": 2, "display": 4, "movement": 4, "buying": 3, "rent": 12, "upgrading": 18, "selling": 12}
TOPICS |= {"forced-sale": 11, "bankruptcy": 4, "doubles": 10, "auction": 14, "ending": 6}
BOARD = (
    "Space Number | Space Name | Owner | Upgrades | Players\n"
    "0            | Start      | None  |          | \n"
    "1            | Quay       | Al    | hhh      | [Al : $1340], [Bea : $"
)
MENU = "Bea please enter your move\n1 to roll dice\n2 to upgrade a property with a house or hotel\nYour choice: "
RENT = "Rent grows by addition, not by doubling"


def step(expected, actual, label="Turn 7: Bea rolls", wrong=True):
    return {"label": label, "expected": expected, "actual": actual, "wrong": wrong}


def game():
    def turn(kind, rent):
        opening = [["printed", MENU], ["typed", "1\n"], ["printed", "Bea, you rolled a 7\nBea paid Al $"]]
        return [*opening, [kind, str(rent)], ["printed", " for staying on Quay\n" + BOARD + "1300]\n"]]

    same = turn("printed", 50)
    return [
        step(same, same, "Turn 5: Bea rolls", wrong=False),
        step(turn("wrong", 200), turn("wrong", 150)),
        step(same, same, "Turn 9: Bea rolls", wrong=False),
    ]


def board(caption, cash):
    rows = [["0", "Start", "None", "", ""], ["1", "Quay", "Al", "hhh", f"[Al : $1340], [Bea : ${cash}]"]]
    return {
        "caption": caption,
        "header": ["#", "Space", "Owner", "Upgrades", "Players"],
        "rows": rows,
        "marked": [[1, 4]],
    }


def findings():
    example = {
        "scenario": "rent/first",
        "boards": [board("Expected", 1300), board("Your program", 1350)],
        "steps": game(),
        "files": {"rules.txt": "Starting Cash: 1500\r\n\r\n", "board.csv": "Café,#,%41\r\n", "input.txt": "2\nAl\n"},
        "command": "./hoarding.out rules.txt board.csv random.txt < input.txt",
    }
    detail = "Turn 7: Bea lands on Quay, which has 3 houses. Your program charged $150.\n\n    $50 × 2² = $200"
    rent = {"id": "rent-adds", "kind": "rule", "topic": "rent", "title": RENT, "detail": detail, "cost": 6}
    secret = {"id": "odd/SECRET", "topic": "auction", "title": "The auction starts with the wrong player", "cost": 7}
    wording = {"id": "wording/menu", "kind": "wording", "topic": "display", "title": "The menu is reworded"}
    return [
        secret
        | {"hidden": True, "detail": "SECRET", "scenarios": ["auction/SECRET"], "example": {"scenario": "SECRET"}},
        rent | {"scenarios": ["rent/first"], "example": example},
        wording | {"cost": 0.5, "detail": "It should say `Your choice:`.", "scenarios": ["setup/first"]},
    ]


def scenarios():
    return [
        {"id": f"{topic}/{name}", "topic": topic, "title": f"The {name} case of {topic}", "status": "passed"}
        | {"points": weight / 2, "max_points": weight / 2, "hidden": name == "SECRET"}
        for topic, weight in TOPICS.items()
        for name in ("first", "SECRET" if topic == "auction" else "second")
    ]


def submission(id="okoromina", *, faulty=True, **fields):
    item = {"id": id, "score": 100, "max_score": 100, "hash": "9f86d081884c7d659a2f", "scenarios": scenarios()}
    item["build"] = {"status": "ok", "log": "g++ -std=c++14 *.cpp -o hoarding.out\n"}
    item["topics"] = [{"topic": topic, "points": weight, "max_points": weight} for topic, weight in TOPICS.items()]
    if faulty:
        item |= {"score": 86.5, "findings": findings()}
        item["deductions"] = [{"finding": f["id"], "reason": f["title"], "points": f["cost"]} for f in findings()]
        by_id = {scenario["id"]: scenario for scenario in item["scenarios"]}
        failed = {"status": "failed", "points": 0}
        by_id["rent/first"] |= failed | {"findings": ["rent-adds"], "steps": game(), "command": "hoarding check ."}
        by_id["auction/SECRET"] |= failed | dict.fromkeys(("note", "stderr", "command"), "SECRET")
        by_id["auction/SECRET"] |= {"findings": ["odd/SECRET"], "steps": [step([], [["wrong", "SECRET"]], "SECRET")]}
        for topic in item["topics"]:
            topic["points"] /= 2 if topic["topic"] in ("rent", "auction") else 1
    return complete({"submissions": [item | fields]})["submissions"][0]


def results(*submissions, **fields):
    suite = {"name": "update1", "title": "Hoarding, Update 1", "hash": "2c26b46b68ffc68f", "dialect": "handout"}
    header = {"format": 1, "grader_version": "1.0.0", "compiler": "g++ 12.2.0", "suite": suite}
    guards = {"network": True, "files": True, "disk": False}
    return complete(header | {"guards": guards, "submissions": list(submissions)} | fields)


def ungraded(id, status, *notes):
    return submission(id, faulty=False, score=None, status=status, notes=list(notes), scenarios=[], topics=[])


def showing(expected, actual):
    """A submission whose rent finding shows just this step."""
    item = submission()
    item["findings"][1]["example"]["steps"] = [step(expected, actual)]
    return item


@pytest.fixture(scope="session")
def make():
    return SimpleNamespace(submission=submission, results=results, ungraded=ungraded, showing=showing, step=step)


@pytest.fixture
def course():
    return results(
        submission(students=[{"name": "Mina Okoro"}]),
        submission("王芳", faulty=False),
        submission("=1+1", faulty=False, score=9.5, days_late=2),
        ungraded("diazleo", "grader_fault", "The sandbox stopped."),
        notices=[{"subject": "stray.pdf", "text": "It belongs to no student."}],
        changes=[{"id": "okoromina", "before": None, "after": 86.5, "reasons": ["A new upload"]}],
    )


@pytest.fixture
def saved(course, tmp_path):
    path = tmp_path / "results.json"
    path.write_text(json.dumps(course))
    return path
