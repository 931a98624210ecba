import re
import subprocess
import sys

from hoarding.reports import terminal


def summary(make, item, **options):
    return terminal.summary(make.results(), item, **{"colour": False} | options)


def test_a_summary_explains_shows_the_difference_and_ends_with_the_score(make):
    text = summary(make, make.submission())
    assert "2. Rent grows by addition, not by doubling (rent, -6)\n   Turn 7: Bea lands on Quay" in text
    assert "| Bea paid Al $150 for staying on Quay\n                    ^^^\n" in text
    assert "Run it again: hoarding check ." in text
    assert text.endswith("Score: 86.5 / 100  (22 of 24 scenarios passed; 0 of 1 hidden)")


def test_a_correct_program_gets_a_heading_and_a_score(make):
    assert len(summary(make, make.submission(faulty=False)).splitlines()) == 3


def test_the_strength_of_the_evidence_on_landings_is_told_even_at_full_marks(make):
    item = make.submission(faulty=False) | {"extra": {"landings": {"summary": "One table is weak evidence."}}}
    assert "\n\nOne table is weak evidence.\n\n" in summary(make, item)


def test_colour_changes_nothing_but_the_colour(make):
    coloured = summary(make, make.submission(), colour=True)
    assert "\x1b[1;31m150" in coloured
    assert re.sub("\x1b\\[[0-9;]*m", "", coloured) == summary(make, make.submission())


def test_later_findings_are_named_and_verbose_explains_them(make):
    item = make.submission(findings=[{"title": f"Fault {n}", "detail": f"Reason {n}"} for n in range(1, 8)])
    assert "7. Fault 7" in summary(make, item)
    assert "Reason 7" not in summary(make, item)
    assert "Reason 7" in summary(make, item, verbose=True)


def test_a_failure_that_no_finding_explains_is_still_shown(make):
    assert "Failed: rent/first" in summary(make, make.submission(findings=[]))


def test_a_failed_build_shows_its_first_errors(make):
    build = {"status": "failed", "notes": ["Stale objects were removed."], "errors": "main.cpp:3: error: no"}
    text = summary(make, make.submission(build=build))
    assert "Did not build\n  Stale objects were removed.\n  | main.cpp:3: error: no" in text


def test_a_fault_in_the_grader_is_no_score(make):
    text = summary(make, make.ungraded("a", "grader_fault", "The sandbox stopped."))
    assert "through no fault of this submission" in text
    assert "Score:" not in text


def test_the_class_summary_leaves_the_ungraded_out_of_its_figures(course):
    text = terminal.class_summary(course)
    assert text.startswith("Graded 3 of 4 submissions. Out of 100: median 86.5, mean 65.33, lowest 9.5, highest 100.")
    assert "diazleo: Fault in the grader. The sandbox stopped." in text
    assert "okoromina: no score -> 86.5. A new upload" in text


def test_a_long_list_says_how_many_are_left_out(make):
    text = terminal.class_summary(make.results(*(make.ungraded(f"s{n}", "missing") for n in range(14))))
    assert text.startswith("Graded 0 of 14 submissions.")
    assert "and 4 more" in text


def test_the_terminal_and_the_store_import_nothing_heavy():
    code = "import sys, reports.terminal, reports.io; print({'jinja2', 'reports.schema'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
