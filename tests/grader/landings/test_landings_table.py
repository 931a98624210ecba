import pytest

from hoarding.grader.landings.table import CountTable, TableReader

COUNTS = tuple(5 + square * square * 7 % 17 for square in range(40))
PAIRS = list(enumerate(COUNTS, 1))
NAMES = [f"{chr(65 + square % 26)}{'aeiou'[square % 5]}x Avenue" for square in range(40)]

CARDS = {3: "Chest 1", 8: "Chance 1", 18: "Chest 2", 23: "Chance 2", 34: "Chest 3", 37: "Chance 3"}
CORNERS = {1: "GO", 11: "Jail", 21: "Free Parking", 31: "Go to Jail"}


def rows(items, width):
    return [items[start : start + width] for start in range(0, len(items), width)]


def lines(form, width=1, pairs=PAIRS):
    return "".join(
        "  ".join(form.format(s=s, c=c, p=c / 4.5, name=NAMES[s - 1]) for s, c in row) + "\n"
        for row in rows(pairs, width)
    )


def stacked(width, title="", extra=lambda row: ""):
    return "".join(
        f"{title.format(row[0][0], row[-1][0])}Square |{lines('{s:3}', 40, row)}-------\n"
        f"Count  |{lines('{c:3}', 40, row)}{extra(row)}\n"
        for row in rows(PAIRS, width)
    )


LABELLED = {
    "one column": lines("{s} {c}"),
    "sentences": lines("Square {s} was landed on {c} times in 100 rounds."),
    "count first": lines("{c} landings on square {s}"),
    "four across": lines("| {s:2} | {c:3} |", 4),
    "ragged last row": lines("{s}: {c}", 7),
    "down the columns": lines("{s} {c}", 4, [PAIRS[row + 10 * col] for row in range(10) for col in range(4)]),
    "one line": lines("{s}={c},", 40),
    "csv": lines("{s},{c}"),
    "a dash before the count": lines("{s} -{c}"),
    "a note in the margin": lines("| {s} | {c} |", 2).replace("\n| 13 |", " <- 31 sends you to 11 (pay $50)\n| 13 |"),
    "numbered rows": "".join(f"Row {n}: {lines('[{s}]={c}', 8, row)}" for n, row in enumerate(rows(PAIRS, 8), 1)),
    "numbered sides": "".join(
        f"Side {n}: {lines('{s}', 10, row)}Count: {lines('{c}', 10, row)}" for n, row in enumerate(rows(PAIRS, 10), 1)
    ),
    "row totals": "".join(
        f"{lines('{s}', 10, row)}{lines('{c}', 10, row).strip()} {sum(c for _, c in row)}\n" for row in rows(PAIRS, 10)
    ),
    "counts above labels": "".join(lines("{c}", 10, row) + lines("{s}", 10, row) for row in rows(PAIRS, 10)),
    "numbered card squares": "".join(f"{s} {CARDS.get(s, 'Lane')}  {c} of 460\n" for s, c in PAIRS),
    "corners by name": "".join(f"{CORNERS.get(s, s)}: {c}\n" for s, c in PAIRS),
    "dashes": lines("{s}-{c}", 5),
    "dots": lines("{s}. {name}.....{c}"),
    "zero padded": lines("#{s:02} {c:03}", 2),
    "percentages": lines("{s} {c} ({p:.2f}%)", 2),
    "whole percentages first": lines("{s} {p:.0f} % {c}"),
    "bare shares": lines("{s} {p:.3f} {c}"),
    "counts as doubles": lines("{s} {c:.2f}"),
    "colours": lines("\x1b[1;32m{s}\x1b[0m {c}"),
    "bars": lines("{s} ***** {c}"),
    "crlf": lines("{s}\t{c}\r"),
    "a digit in one name": lines("{s} {name} {c}").replace(NAMES[2], "Community Chest 1"),
    "sorted by count": lines("{s} {c}", 1, sorted(PAIRS, key=lambda pair: -pair[1])),
    "ranked": "".join(f"{n}. square {s}: {c}\n" for n, (s, c) in enumerate(sorted(PAIRS, key=lambda p: -p[1]), 1)),
    "a column a player": "".join(f"{s} 1 2 {c - 4} 1 {c}\n" for s, c in PAIRS),
    "unused slot 0": "0 0\n" + lines("{s} {c}"),
    "sides": "".join(f"Side {n}\n" + lines("{s} {c}", 1, row) for n, row in enumerate(rows(PAIRS, 10), 1)),
    "label and count on two lines": lines("Square {s}\nCount {c}"),
    "labels above": stacked(10),
    "labels above, ragged": stacked(13),
    "labels above, in one row": stacked(40),
    "labels above, titled": stacked(8, "Squares {} to {}\n"),
    "labels above, percentages below": stacked(10, extra=lambda row: lines("{p:.1f}%", 40, row)),
    "ranges": "".join(f"{row[0][0]}-{row[-1][0]}: {lines('{c}', 40, row)}" for row in rows(PAIRS, 10)),
    "grid": "1 2 3 4 5\n" + "".join(f"{row[0][0] - 1} | {lines('{c}', 40, row)}" for row in rows(PAIRS, 5)),
}
UNLABELLED = {"column": lines("{c}"), "grid": lines("{c}", 7), "row": lines("{c}", 40), "names": lines("{name}: {c}")}
TRACE = "".join(f"Player {turn % 4 + 1} rolls {turn % 6 + 1} and lands on {turn**2 % 40 + 1}\n" for turn in range(400))
SURROUNDINGS = {
    "bare": "{}",
    "prose": "Monopoly: 40 squares, 100 rounds, 4 players\n=====\n{}=====\nTotal: 452\nMost: square 18, 21 times\n",
    "trace": TRACE + "{}Press Enter",
    "final places": "{}" + "".join(f"Player {player} ended on {player + 30}\n" for player in range(1, 5)),
}


@pytest.mark.slow_after_first
@pytest.mark.parametrize("around", SURROUNDINGS)
@pytest.mark.parametrize("layout", LABELLED)
def test_a_sensible_table_is_read_whatever_surrounds_it(layout, around):
    reader, output = TableReader(), SURROUNDINGS[around].format(LABELLED[layout])
    assert reader.read(output) == reader.read(output) == CountTable(COUNTS)


@pytest.mark.parametrize("around", SURROUNDINGS)
@pytest.mark.parametrize("layout", UNLABELLED)
def test_counts_without_labels_are_read_in_order(layout, around):
    assert TableReader().read(SURROUNDINGS[around].format(UNLABELLED[layout])) == CountTable(COUNTS, labelled=False)


@pytest.mark.parametrize("around", SURROUNDINGS)
def test_labels_from_0_are_misnumbered(around):
    output = SURROUNDINGS[around].format(lines("{s} {c}", 1, list(enumerate(COUNTS))))
    assert TableReader().read(output) == CountTable(COUNTS, misnumbered=True)


def test_a_table_that_stops_at_39_is_misnumbered():
    assert TableReader().read(lines("{s} {c}", 1, PAIRS[:-1])) == CountTable((*COUNTS[:-1], 0), misnumbered=True)


def test_the_whole_games_table_is_chosen_among_several():
    earlier = lines("{s} {c}", 1, [(s, c - 1) for s, c in PAIRS])
    one_player = lines("{s} {c}", 1, [(s, c // 4) for s, c in PAIRS])
    reader, output = TableReader(), earlier + LABELLED["one column"] + one_player
    assert reader.read(output) == reader.read(output) == CountTable(COUNTS)


@pytest.mark.parametrize("output", ["", TRACE, lines("{s} {c}", 1, PAIRS[:30]), lines("{s}"), "9" * 100_000])
def test_other_output_is_no_table(output):
    assert TableReader().read(output) is None
