import pytest

from hoarding.reports import html, io, labels, overview


def test_the_class_page_is_the_same_from_slim_submissions(course):
    links = io.page_names(item["id"] for item in course["submissions"])
    slim = course | {"submissions": [io.slim(item) for item in course["submissions"]]}
    assert html.class_page(slim, links) == html.class_page(course, links)


def test_students_are_grouped_by_finding_and_a_shared_failure_is_flagged(make):
    results = make.results(*(make.submission(f"s{n}", faulty=n > 0) for n in range(5)))
    page = html.class_page(results, {})
    assert "<strong>4 students:</strong> Rent grows by addition" in page
    assert "not by doubling:</strong> <code>rent/first</code> (4 of 5)" in page


def test_a_scenario_is_not_flagged_when_failed_by_few_or_in_different_ways(make):
    assert overview.suspects([make.submission(f"s{n}", faulty=n < 3) for n in range(5)]) == []
    assert overview.suspects([make.submission("a"), make.submission("b")]) == []
    different = [make.submission(f"s{n}") for n in range(5)]
    for item in different:
        for scenario in item["scenarios"]:
            scenario["findings"] = [item["id"]]
    assert overview.suspects(different) == []


def test_programs_that_never_ran_do_not_hide_a_shared_failure(make):
    unbuilt = [make.submission(f"u{n}", scenarios=[{"id": "rent/first", "status": "not_run"}]) for n in range(9)]
    found = overview.suspects([*unbuilt, *(make.submission(f"s{n}") for n in range(3))])
    assert (found[0].scenario["id"], found[0].failed, found[0].ran) == ("rent/first", 3, 3)


def test_the_distribution_holds_its_edges_and_a_bonus(make):
    scores = overview.scores([make.submission(score=score, max_score=50) for score in (0, 4.99, 5, 35, 50, 52)])
    assert scores.bins == [2, 1, 0, 0, 0, 0, 0, 1, 0, 2]
    assert (scores.median, scores.full_marks) == (20, 2)


def test_the_amounts_add_up_as_printed(make):
    thirds = make.submission(score=90, deductions=[{"reason": "A third", "points": 10 / 3}] * 3)
    assert [lost for *_, lost in labels.ledger(thirds)] == [3.33, 3.33, 3.33, 0.01]
    assert labels.ledger(make.submission(score=90, deductions=[])) == [(None, "Not itemised", 10)]


def test_points_have_no_float_noise():
    assert [labels.points(n) for n in (sum([0.1] * 30), 100, -0.001, 91.50)] == ["3", "100", "0", "91.5"]


def test_a_page_leads_with_findings_and_shows_lateness_waivers_and_bonuses(make):
    item = make.submission(score=88.5, days_late=1, submitted_at="2027-02-03T21:15:07.123456-08:00")
    item["deductions"].append({"kind": "adjustment", "finding": None, "reason": "Neat code", "points": -2})
    item["findings"][2]["waived"] = True
    page = html.student_page(make.results(), item)
    assert page.index("What to fix") < page.index("Where the points went") < page.index("<h2>Scenarios")
    assert 'Neat code</th><td class="amount">+2<' in page
    assert "Handed in 2027-02-03 21:15 -08:00 · 1 day late" in page
    assert ">Waived<" in page


def test_a_pass_with_follow_through_credit_shows_its_note_and_finding(make):
    item = make.submission()
    item["scenarios"][0] |= {"findings": ["rent-adds"], "note": "Right, given the mistake in rent."}
    page = html.student_page(make.results(), item)
    assert "Right, given the mistake in rent." in page
    assert page.count("Finding 2: Rent grows") == 2


def test_a_page_without_a_score_says_why_and_claims_no_build(make):
    page = html.student_page(make.results(), make.ungraded("a", "refused", "The archive holds a link."))
    assert "The archive holds a link." in page
    assert "Built" not in page


@pytest.mark.parametrize("findings", [[], [{"kind": "build", "title": "The program does not build"}]])
def test_a_failed_build_shows_its_first_errors_once_and_early(make, findings):
    item = make.submission(findings=findings, build={"status": "failed", "errors": "main.cpp:3: error"})
    page = html.student_page(make.results(), item)
    assert page.count("main.cpp:3: error") == 1
    assert page.index("main.cpp:3: error") < page.index("Where the points went")


def test_an_empty_class_has_a_page(make):
    assert "0 submissions" in html.class_page(make.results(), {})
