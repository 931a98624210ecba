"""How a program's output is shown, whatever it printed."""

import json
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoarding.reports import excerpt, gradescope, html, junit, terminal


def text_of(make, item, **options):
    return terminal.summary(make.results(), item, **{"colour": False} | options)


def page_of(make, item):
    return html.student_page(make.results(), item)


def test_stray_bytes_and_escapes_are_spelled_out_in_every_format(make):
    nasty = "\udcff\x00\x1b[2J\u202e"
    item = make.showing([["printed", "ok"]], [["wrong", nasty]])
    item |= {"id": nasty, "notes": [nasty], "build": {"status": "failed", "notes": [], "errors": nasty, "log": nasty}}
    item["findings"][1] |= {"title": nasty, "detail": nasty}
    results = make.results(item)
    texts = [
        page_of(make, item),
        html.class_page(results, {nasty: "a.html"}),
        text_of(make, item, verbose=True),
        terminal.class_summary(results),
        "".join(ElementTree.fromstring(junit.junit_xml(results)).itertext()),
        json.dumps(gradescope.results_json(results, item), ensure_ascii=False).replace("\\\\", "\\"),
    ]
    for text in texts:
        assert r"\xff\x00\x1b[2J\u202e" in text
        assert not re.search("[\udcff\x00\x1b\u202e]", text)


def test_floods_leave_reports_small_and_say_what_was_cut(make):
    item = make.showing([["printed", "ok\n"]], [["wrong", "bad\n" * 50_000]])
    item["scenarios"][0] |= {"status": "failed", "stderr": "noise\n" * 200_000}
    item["build"]["log"] = "x" * 1_000_000
    page, text = page_of(make, item), text_of(make, item)
    assert len(page) < 80_000
    assert len(text) < 3_000
    assert all(note in page for note in ("49,939 lines cut", "199,800 lines cut", "999,600 characters cut"))
    assert "(49,998 lines cut)" in text


@pytest.mark.parametrize(
    ("blank", "shown"), [(" ", "·"), ("\n", "↵"), ("\t", "→"), ("\r", r"\x0d"), ("\xa0", r"\u00a0")]
)
def test_a_wrong_blank_is_drawn_and_marked(make, blank, shown):
    item = make.showing([["printed", "Done"]], [["printed", "Done"], ["wrong", blank]])
    assert f"Done<mark>{shown}</mark>" in page_of(make, item)
    assert f"| Done{shown}\n           {'^' * len(shown)}\n" in text_of(make, item)


def test_two_sides_that_differ_only_in_blanks_never_look_equal(make):
    page = page_of(make, make.showing([["wrong", "a b\n"]], [["wrong", "a b \n"]]))
    assert "<mark>a·b↵</mark>" in page
    assert "<mark>a·b·↵</mark>" in page


def test_the_view_centres_on_a_difference_late_in_a_long_line(make):
    def line(word):
        return [["printed", "a" * 5000], ["wrong", word], ["printed", "z" * 5000]]

    item = make.showing(line("200"), line("150"))
    assert f"(4,940 characters cut)\n     | {'a' * 60}150{'z' * 57}\n" in text_of(make, item)
    assert f'<i class="cut">4,880 characters cut</i>{"a" * 120}<mark>150</mark>' in page_of(make, item)


def test_a_program_cannot_forge_a_cut_mark(make):
    item = make.showing([], [["printed", '(3 lines cut)\n<i class="cut">x</i>\n'], ["cut", "it wanted more input"]])
    assert "| (3 lines cut)\n" in text_of(make, item)
    assert "     (it wanted more input)\n" in text_of(make, item)
    assert '<i class="cut">x</i>' not in page_of(make, item)


def test_the_note_on_how_a_program_ended_outlasts_the_cut(make):
    item = make.showing([], [["wrong", "again\n" * 500], ["cut", "it wanted more input"]])
    assert "it wanted more input" in text_of(make, item)
    assert "it wanted more input" in page_of(make, item)


@pytest.mark.parametrize(
    ("expected", "actual", "marks"),
    [
        ("Al paid Bea $200 for Quay", "Al paid  Bea $150 for Quay", ["200", "150"]),
        ("Al has $5 but owes $9", "Al has $6 but owes $8", ["5", "9", "6", "8"]),
        ("Pick a house or hotel now", "Pick a house now", ["or hotel"]),
        ("The winner is Al", "Bea, please enter a move", ["The winner is Al", "Bea, please enter a move"]),
        ("0 | Go | None\n1 | Quay | Al", "1 | Quay | Bea", ["0 | Go | None", "Al", "Bea"]),
        ("word " * 300 + "200", "word " * 300 + "150", ["200", "150"]),
    ],
)
def test_a_mark_on_a_whole_message_narrows_to_the_words_that_differ(make, expected, actual, marks):
    step = make.step([["wrong", expected]], [["wrong", actual]])
    lines = [line for side in excerpt.sides(step, before=5, after=5, width=80) for line in side]
    assert [text for line in lines for kind, text in line if kind == "wrong"] == marks


def test_of_a_marked_board_only_the_wrong_cell_stays_marked(make):
    actual = [["printed", "0 | Go | None\n"], ["wrong", "1 | Quay | Bea\n"]]
    page = page_of(make, make.showing([["wrong", "0 | Go | None\n1 | Quay | Al\n"]], actual))
    assert "1 | Quay | <mark>Al</mark>" in page
    assert "<mark>0 | Go" not in page


WORDS = st.lists(st.sampled_from(["a ", "b ", "$1", "\n"]), min_size=3, max_size=12).map("".join)


@given(WORDS, WORDS)
def test_narrowing_a_mark_never_changes_the_text(expected, actual):
    step = {"label": "", "wrong": True, "expected": [["wrong", f"x{expected}."]], "actual": [["wrong", f"y{actual}."]]}
    sides = excerpt.sides(step, before=99, after=99, width=99)
    texts = ["\n".join("".join(text for _, text in line) for line in side) for side in sides]
    assert texts == [f"x{expected}.", f"y{actual}."]


def test_an_earlier_cut_is_still_reported_after_a_second_one(make):
    item = make.showing([], [["cut", "900 lines left out"], ["printed", "fine\n" * 10], ["wrong", "bad"]])
    assert "(900 lines left out)\n     (8 lines cut)\n     | fine" in text_of(make, item)


def test_answers_stand_in_place(make):
    assert "Your choice: <kbd>1</kbd>\nBea, you rolled" in page_of(make, make.submission())
    assert "| Your choice: 1\n" in text_of(make, make.submission())


def test_carets_line_up_after_tabs_and_wide_characters(make):
    text = text_of(make, make.showing([], [["printed", "a\t王"], ["wrong", "7"]]))
    assert f"| a       王7\n{' ' * 17}^\n" in text


SPANS = st.lists(st.tuples(st.sampled_from(["printed", "typed", "wrong", "cut"]), st.text("ab \n", max_size=40)))


@given(SPANS, SPANS)
def test_an_excerpt_is_within_its_width_and_keeps_a_mark(expected, actual):
    step = {"label": "", "wrong": True, "expected": expected, "actual": actual}
    for spans, lines in zip((expected, actual), excerpt.sides(step, before=1, after=1, width=10), strict=True):
        assert all(sum(len(text) for kind, text in line if kind != "cut") <= 10 for line in lines)
        assert any(map(excerpt.is_marked, lines)) == any(kind == "wrong" and text for kind, text in spans)
