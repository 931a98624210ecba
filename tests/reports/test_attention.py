import pytest

from hoarding.reports.attention import queue
from hoarding.reports.html import class_page
from hoarding.reports.io import slim

ERROR = "main.cpp:{0}:3: error: expected ';'\n    {0} |   oops"
LINKING = "main.cpp:(.text+0x5): undefined reference to `f()'\ncollect2: error: ld returned 1 exit status\n"
MAKE = "make: *** [Makefile:2: hoarding.out] Error 1"


@pytest.fixture
def entries(make):
    def of(*submissions, **fields):
        results = make.results(*submissions, **fields)
        found = queue({**results, "submissions": list(map(slim, results["submissions"]))})
        assert all(entry["action"] for entry in found)
        return [(entry["submission"], entry["kind"], entry["reason"]) for entry in found]

    return of


def test_ordinary_grades_can_be_signed_unread(entries, make):
    submissions = make.submission(), make.submission("ann", faulty=False, score=80, days_late=2)
    assert entries(*submissions) == []
    assert "Nobody needs a look" in class_page(make.results(*submissions), {})


@pytest.mark.parametrize(
    ("errors", "kind", "lines"),
    [
        (ERROR.format(1), "few_errors", 1),
        ("\n".join(map(ERROR.format, (1, 2))), "few_errors", 2),
        (LINKING + MAKE, "few_errors", 1),
        ("\n".join(map(ERROR.format, (1, 2, 3))), "zero", 2),
        ("", "zero", 1),
    ],
)
def test_a_failed_build_is_queued_by_its_number_of_errors_even_with_marks_by_hand(entries, make, errors, kind, lines):
    [(_, found, reason)] = entries(make.submission(score=8, build={"status": "failed", "errors": errors}))
    assert (found, len(reason.splitlines())) == (kind, lines)


def test_a_command_in_the_queue_is_code_and_the_rest_stays_text(make):
    page = class_page(make.results(notices=[{"subject": "<i>", "text": "Run `a <b>`."}]), {})
    assert "&lt;i&gt;: Run <code>a &lt;b&gt;</code>." in page


def test_a_zero_says_why(entries, make):
    late = make.submission(faulty=False, score=0, deductions=[{"kind": "late", "reason": "9 days late", "points": 100}])
    assert entries(late) == [("okoromina", "zero", "9 days late (-100).")]


@pytest.mark.parametrize(("hidden", "queued"), [(5, False), (6, True)])
def test_a_bug_that_hides_a_quarter_of_the_scenarios_is_queued(entries, make, hidden, queued):
    submission = make.submission()
    for scenario in submission["scenarios"][:hidden]:
        scenario |= {"status": "not_run", "behind": "rent-adds"}
    reason = "Rent grows by addition, not by doubling (-6). It kept 6 of 24 scenarios from being checked."
    assert entries(submission) == [("okoromina", "hides", reason)] * queued


def test_both_of_a_likely_copy_and_every_notice_are_queued(entries, make):
    notices = [{"subject": "bob", "text": "Not applied."}, {"subject": "a.pdf", "text": "Nobody's."}]
    students = make.submission("ann"), make.submission("bob"), make.ungraded("cyd", "missing")
    found = entries(*students, similar=[{"a": "ann", "b": "bob", "share": 0.9}], notices=notices)
    assert [entry[:2] for entry in found] == [
        ("ann", "copy"),
        ("bob", "copy"),
        ("bob", "notice"),
        (None, "notice"),
        ("cyd", "missing"),
    ]
