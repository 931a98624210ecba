from datetime import datetime, timedelta, timezone
from fractions import Fraction

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hoarding.errors import InputError
from hoarding.grader.assignment import Check, Scheme
from hoarding.grader.intake import Upload
from hoarding.grader.policy import Policy, load_policy
from hoarding.grader.policy.applied import AppliedPolicy
from hoarding.grader.policy.dates import parse_moment

BASE = Scheme(Fraction(100), {"rent": Fraction(3), "auction": Fraction(1)}, late_per_day=Fraction(5))
CHECKS = [Check("rent/a", "rent", ""), Check("rent/b", "rent", ""), Check("auction/a", "auction", "")]
DUE = "deadline: 2027-02-04 23:59\ntimezone: America/Los_Angeles\n"


@pytest.fixture
def policy(tmp_path):
    def load(text, **files):
        for key, content in files.items():
            (tmp_path / f"{key}.csv").write_text(content, encoding="utf-8")
            text += f"\n{key}: {key}.csv"
        (tmp_path / "policy.yaml").write_text(text, encoding="utf-8")
        return load_policy(tmp_path / "policy.yaml")

    return load


def upload(name="ann", at=None, keys=None, **fields):
    at = datetime.fromisoformat(at) if at else None
    return Upload(name, [{"name": name, "keys": keys or {}}], submitted_at=at, **fields)


def settle(policy, *uploads, score=80.0):
    """The first upload's result, and the texts of all notices."""
    course = AppliedPolicy(policy, uploads)
    marked = {"score": score, "max_score": 100.0, "deductions": []}
    settled, notices = course.settle(marked, uploads[0], BASE)
    assert marked == {"score": score, "max_score": 100.0, "deductions": []}
    return settled, " ".join(notice["text"] for notice in course.notices + notices)


def test_no_policy_and_an_empty_one_change_nothing(policy):
    assert Policy().scheme(BASE, CHECKS) == policy("# none\ngrace:").scheme(BASE, CHECKS) == BASE


def test_a_policy_changes_the_scheme(policy):
    loaded = policy(
        "format: 1\npoints: 50\nweights: {Rent: 0.1}\nwording-cost: 0\nmakefile cost: 1.5\n"
        "waive: [x, y]\ndrop: [rent/b, auction/*]\nstrict: Sell_Price"
    )
    scheme = loaded.scheme(BASE, CHECKS)
    assert (scheme.points, scheme.wording_cost, scheme.makefile_cost) == (50, 0, 1.5)
    assert scheme.weights == {"rent": Fraction(1, 10), "auction": 1}
    assert (scheme.waived, scheme.dropped, loaded.strict) == ({"x", "y"}, {"rent/b", "auction/a"}, {"sell-price"})
    assert ["'y'" in notice["text"] for notice in loaded.idle_waivers({"x"})] == [True]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("format: 2\nnew_key: 1", "Upgrade"),
        ("deadlin: x", "Did you mean deadline"),
        ("points: 0", "more than 0"),
        ("weights: {rnt: 1}", "Did you mean rent"),
        ("weights: {rent: -1}", "at least 0"),
        ("drop: [rent/c]", "no scenario 'rent/c'"),
        ("drop: [rent, auction]", "No scenario is left"),
        ("strict: [all]", "sell-price"),
        ("deadline: 2027-02-04 23:59", "no time zone"),
        ("deadline: 2027-02-30 10:00Z", "no such date"),
        ("deadline: 2027-02-03 25:00Z", "no such date"),
        ("deadline: 02/04/2027 10:00Z", "can't be told apart"),
        ("deadline: Friday", "not a date"),
        ("deadline: 4 February 2027 noon\ntimezone: UTC", "not a date"),
        ("deadline: 2027-02-04 PST\ntimezone: UTC", "not a date"),
        ("deadline: 5pm PST on 4 February 2027", "unusual place"),
        ("deadline: 4 February 21:15 +01:00", "not a date"),
        ("deadline: February 2027\ntimezone: UTC", "not a date"),
        ("deadline: 2027-13-02 10:00Z", "no such date"),
        ("deadline: 32/01/27 10:00Z", "no such date"),
        ("deadline: 27 Feb 4 10:00\ntimezone: UTC", "no such date"),
        ("timezone: ../Pacific", "not a time zone"),
        ("grace: 15", "Give the unit"),
        ("late_per_day: 120%", "not a penalty"),
        ("extensions: {ann: 2}", "Give the unit"),
        ("extensions: {ann: {comment: ill}}", "either `until` or `days`"),
        ("adjustments: {ann: 2}", "needs a comment"),
        ("roster: gone.csv", "no file 'gone.csv'"),
    ],
)
def test_a_mistake_is_an_error_with_its_line(policy, line, message):
    with pytest.raises(InputError, match=rf"policy\.yaml, line 2: .*{message}"):
        policy(f"# ECS 40\n{line}").scheme(BASE, CHECKS)


@pytest.mark.parametrize(
    "text",
    [
        "2027-02-04 21:15",
        "2027-02-04T21:15:00.000",
        "Thursday, 4 February 2027, 9:15\u202fPM",
        "Feb 4th, 2027 at 9:15 p.m.",
        "9:15pm on February 4, 2027",
        "Donnerstag, 4. Februar 2027, 21:15",
        "jeudi 4 février 2027, 21:15",
        "jueves, 4 de febrero de 2027, 21:15",
        "giovedì, 4 febbraio 2027, 21:15",
        "quinta, 4 de fevereiro de 2027 às 21:15",
        "donderdag 4 februari 2027 21:15",
        "mar. 4 févr. 2027 21:15",
        "4 FEVRIER 2027 21:15 PM",
        "20270204T21:15",
        "04-Feb-27 21:15",
        "04.02.2027 21:15",
        "2027年2月4日 21:15",
        "2027-02-04-21-15-00",
        "46422.885416667",
    ],
)
def test_times_are_read_as_they_are_written(text):
    assert parse_moment(text) == datetime(2027, 2, 4, 21, 15)


@pytest.mark.parametrize(
    "months",
    [
        "January February March April May June July August September October November December",
        "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
        "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
        "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
        "januari februari maart april mei juni juli augustus september oktober november december",
        "jan feb mar apr may jun jul aug sept oct nov dec",
    ],
)
def test_the_months_of_seven_languages_are_read(months):
    assert [parse_moment(f"3 {name} 2027 10:00").month for name in months.split()] == list(range(1, 13))


@pytest.mark.parametrize("order", ["day-first", "month-first"])
def test_the_order_of_day_and_month_never_changes_a_date_that_starts_with_its_year(order):
    assert parse_moment("2027-02-04 24:00", order) == datetime(2027, 2, 5)


@pytest.mark.parametrize(
    "text",
    [
        "2027-02-05T05:15Z",
        "2027-02-04T21:15:00-08:00",
        "2027-02-04 21:15:00 -0800",
        "2027-02-04 9:15 PM PST",
        "2027-02-04 21:15 america/los angeles",
        "1801804500",
    ],
)
def test_zones_are_read_as_they_are_written(text):
    assert parse_moment(text) == datetime(2027, 2, 5, 5, 15, tzinfo=timezone.utc)


@pytest.mark.parametrize(
    ("rules", "at", "days", "score"),
    [
        ("", "2027-02-04 23:59:59.900", 0, 80),
        ("", "2027-02-05 00:00", 1, 75),
        ("", "2027-02-05 07:59+00:00", 0, 80),
        ("", "2027-02-05 23:59", 1, 75),
        ("", "2027-02-06 00:00", 2, 70),
        ("", "2027-03-15 00:30", 39, 0),
        ("", "2027-03-14 23:30", 38, 0),
        ("grace: 15\xa0minutes", "2027-02-05 00:14", 0, 80),
        ("grace: 15 minutes", "2027-02-05 00:15", 1, 75),
        ("late_per_day: 0", "2027-02-06 00:00", 2, 80),
        ("late_per_day: 10%", "2027-02-06 00:00", 2, 60),
        ("late_per_day: 10% of score", "2027-02-06 00:00", 2, 64),
        ("late_per_day: 0.1 points", "2027-02-07 00:00", 3, 79.7),
        ("late_max: 7%", "2027-02-09 00:00", 5, 73),
        ("extensions: {ann: 1 day 12h}", "2027-02-06 11:00", 0, 80),
        ("extensions: {ANN: 2027-02-06}", "2027-02-07 00:00", 1, 75),
        ("extensions: {ann: 6 March 2027}", "2027-03-06 23:00", 0, 80),
        ("extensions: [{student: ann, days: 2, comment: ill}]", "2027-02-07 00:00", 1, 75),
        ("extensions: {ann: {until: 2027-02-06 5pm}}", "2027-02-06 17:01", 1, 75),
        ("extensions: {ann: excused}", "2027-05-01 00:00", 0, 80),
    ],
)
def test_lateness_is_charged_by_the_day(policy, rules, at, days, score):
    settled, notices = settle(policy(DUE + rules), upload(at=at))
    assert (settled["days_late"], settled["score"], notices) == (days, score, "")


def test_a_platforms_own_deadline_counts_where_it_is_later_or_the_only_one(policy):
    due = datetime(2027, 2, 10, tzinfo=timezone(timedelta(hours=-8)))
    for rules in (DUE, ""):
        assert settle(policy(rules), upload(at="2027-02-10 01:00-08:00", due_at=due))[0]["days_late"] == 1


def test_lateness_that_cannot_be_measured_is_listed_and_free(policy):
    for rules, handed_in, message in (
        (DUE, upload(late_flag=True), "Marked LATE, but there is no time"),
        ("", upload(at="2027-03-01 00:00", late_flag=True), "there is no deadline"),
        (DUE, upload(), "taken to be on time: ann"),
        ("late_per_day: 5", upload(at="2027-03-01 00:00"), "no `deadline`"),
    ):
        settled, notices = settle(policy(rules), handed_in)
        assert settled["score"] == 80
        assert message in notices


def test_adjustments_follow_lateness_and_keep_their_comments(policy):
    rules = DUE + "adjustments:\n ann:\n - {score: 90, comment: By hand}\n - {points: +12.5, comment: Bonus}"
    settled, _ = settle(policy(rules), upload(at="2027-02-05 10:00"))
    assert settled["score"] == 102.5
    assert [(cut["kind"], cut["reason"], cut["points"]) for cut in settled["deductions"]] == [
        ("late", "1 day late", 5),
        ("adjustment", "By hand", -15),
        ("adjustment", "Bonus", -12.5),
    ]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, 10_000), st.integers(-10_000, 10_000), st.integers(5, 28))
def test_deductions_add_up_exactly_and_never_go_below_zero(policy, cents, change, day):
    rules = f"{DUE}late_per_day: 3.3% of score\nadjustments: {{ann: {{points: {change / 100}, comment: x}}}}"
    settled, _ = settle(policy(rules), upload(at=f"2027-02-{day:02} 12:00"), score=cents / 100)
    lost = sum(Fraction(str(cut["points"])) for cut in settled["deductions"])
    assert Fraction(cents, 100) - lost == Fraction(str(settled["score"])) >= 0


def test_an_entry_that_fits_nobody_or_several_is_listed_and_not_applied(policy):
    twins = [Upload(f"jo-{n}", [{"name": "Jo Smith", "keys": {"canvas_id": str(n)}}]) for n in (1, 2)]
    rules = "adjustments:\n Jo Smith: &a {points: 1, comment: x}\n Bo: *a\n Cy: *a"
    settled, notices = settle(policy(rules, roster="Cy"), *twins)
    assert settled["score"] == 80
    for text in ("line 2 fits jo-1 and jo-2", "line 3 matches nobody", "line 4 is for someone who handed in nothing"):
        assert text in notices


def test_a_blank_score_stays_blank(policy):
    settled, notices = settle(policy("adjustments: {ann: {score: 9, comment: x}}"), upload(), score=None)
    assert settled["score"] is None
    assert "not applied" in notices


CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\n"
    '"Okoro, Mina",4812,004512,mokoro,A\n"Díaz, Leo",4907,004513,ldiaz,A\n"Student, Test",9,,x,A\n'
)


@pytest.mark.parametrize("who", ["okoromina", "Mina Okoro", "Okoro, Mina", "mokoro", "4812", "004512"])
def test_a_student_can_be_named_in_any_way_that_the_roster_knows(policy, who):
    rules = f"adjustments:\n {who}: {{points: 1, comment: x}}"
    assert settle(policy(rules, roster=CANVAS), upload("okoromina", keys={"canvas_id": "4812"}))[0]["score"] == 81


@pytest.mark.parametrize(
    ("roster", "mina", "leo"),
    [
        (CANVAS, "Okoro, Mina", "Díaz, Leo"),
        ('"Last Name","First Name","Username"\nOkoro,Mina,mokoro\nDíaz,Leo,ldiaz', "Mina Okoro", "Leo Díaz"),
        ("Identifier,Full name,Grade\nParticipant 4812,Leo Díaz,\nParticipant 2,Mina Okoro,", "Mina Okoro", "Leo Díaz"),
        ("ECS 40;\n\nE-mail;NAME\nm@example.edu;Mina Okoro\n;\nl@example.edu;Leo Díaz", "Mina Okoro", "Leo Díaz"),
        ("# Lab 2\nOkoro, Mina\nDíaz, Leo\nDíaz, Leo\n", "Okoro, Mina", "Díaz, Leo"),
        ("Name\nOkoro, Mina\nDíaz, Leo\n", "Okoro, Mina", "Díaz, Leo"),
        ("Mina Okoro <m@example.edu>\n17,Leo Díaz", "Mina Okoro", "Leo Díaz"),
    ],
)
def test_a_roster_gives_proper_names_and_those_who_are_missing(policy, roster, mina, leo):
    loaded, uploads = policy("", roster=roster), [upload("okoromina", keys={"canvas_id": "4812"}), upload("zed")]
    settled, notices = settle(loaded, *uploads)
    assert (settled["students"][0]["name"], notices) == (mina, "zed is not on the roster.")
    assert [absent.id for absent in AppliedPolicy(loaded, uploads).missing] == [leo]


def test_a_namesake_who_is_missing_gets_an_id_of_their_own(policy):
    course = AppliedPolicy(policy("", roster="Name,Username\nJo,jo1\nJo,jo2"), [upload("Jo", keys={"username": "jo1"})])
    assert [(absent.id, absent.students[0]["keys"]) for absent in course.missing] == [("Jo-2", {"username": "jo2"})]


def test_a_teams_members_are_not_missing_and_give_it_their_time(policy):
    sheet = "Identifier,Full name,Group,Last modified (submission)\n"
    sheet += "Participant 17,Cy,Blue,-\nParticipant 1,Ann,Red,2027-02-05 10:00\nParticipant 2,Bo,Red,2027-02-05 10:00"
    loaded, team = policy(DUE, roster=sheet), upload("Red", keys={"moodle_id": "17"})
    settled, notices = settle(loaded, team)
    assert ([student["name"] for student in settled["students"]], settled["score"], notices) == (["Ann", "Bo"], 75, "")
    assert [absent.id for absent in AppliedPolicy(loaded, [team]).missing] == ["Cy"]


WORKSHEET = (
    'Identifier,Full name,Status,Last modified (submission)\nParticipant 7,Ann B,"{}","6 February 2027, 9:15 PM"'
)


@pytest.mark.parametrize(
    ("times", "days"),
    [
        (WORKSHEET.format("Submitted for grading"), 2),
        (WORKSHEET.format("Submitted - Extension granted until: Friday, 5 February 2027, 11:59 PM - Graded"), 1),
        ("student,submitted_at\nann,2027-02-07 10:00\nann,2027-02-01 10:00", 3),
        ("id;date;time\nann;2/6/2027;10:00\nbo;2/13/2027;10:00", 2),
        ("name,uploaded\nann,2027-02-06 10:00", 2),
        ("ann,2027-02-06 10:00\nbo,2027-02-06 10:00", 2),
    ],
)
def test_times_come_from_a_table_where_the_download_has_none(policy, times, days):
    loaded = policy(DUE, times=times)
    assert settle(loaded, upload(keys={"moodle_id": "7"}, late_flag=True))[0]["days_late"] == days
    assert settle(loaded, upload(at="2027-02-01 10:00", keys={"moodle_id": "7"}))[0]["days_late"] == 0


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"times": "name,score\nann,3"}, "Submitted at"),
        ({"roster": ""}, "names nobody"),
        ({"roster": "a,b,c,d,e\nf,g,h,i,j"}, "which column"),
    ],
)
def test_a_table_that_cannot_be_read_is_an_error(policy, files, message):
    with pytest.raises(InputError, match=message):
        AppliedPolicy(policy(DUE, **files), [upload()])
