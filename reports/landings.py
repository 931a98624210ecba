"""The landings table as text, and the board as a heat map."""

from collections.abc import Sequence

from hoarding.reports.html import environment

_SIDE = 10
_CORNERS = {1: "Go", 11: "Just visiting", 21: "Free Parking", 31: "Go to Jail"}
# Pale to deep, in one order of lightness, so that the map also reads in grey and without colour vision.
_RAMP = ((255, 247, 214), (253, 200, 110), (238, 125, 60), (176, 44, 48), (92, 16, 52))


def table_text(title: str, counts: Sequence[float], shares: Sequence[float] | None = None) -> str:
    """A column for each side of the board. With `shares`, the counts are expected values."""
    if shares is None:
        headings, cells = ["Square", "Count"], [[str(count)] for count in counts]
    else:
        headings = ["Square", "Expected", "Long run"]
        cells = [[f"{count:.3f}", f"{share:.3%}"] for count, share in zip(counts, shares, strict=True)]
    entries = [[str(square), *cell] for square, cell in enumerate(cells, 1)]
    widths = [max(map(len, column)) for column in zip(headings, *entries, strict=True)]
    height = _SIDE if shares is None else 2 * _SIDE
    rows = [[headings] * (len(entries) // height)] + [entries[row::height] for row in range(height)]
    lines = ["    ".join("  ".join(map(str.rjust, entry, widths)) for entry in row) for row in rows]
    return "\n".join([title, "", lines[0], "-" * len(lines[0]), *lines[1:], "", f"Total: {_amount(sum(counts))}"])


def heat_map_page(title: str, notes: str, counts: Sequence[float], shares: Sequence[float] | None = None) -> str:
    least, most = min(counts), max(counts)
    squares = []
    for number, count in enumerate(counts, 1):
        colour = _colour((count - least) / (most - least) if most > least else 0.0)
        squares.append(
            {
                "number": number,
                "name": _CORNERS.get(number, ""),
                "count": _amount(count),
                "brief": _brief(count),
                "share": f"{count / (sum(counts) or 1):.2%}",
                "long_run": f"{shares[number - 1]:.2%}" if shares else "",
                "place": _place(number),
                "colour": _css(colour),
                "ink": "#000" if _luminance(colour) > 0.179 else "#fff",  # whichever has the greater contrast
            }
        )
    template = environment().get_template("landings.html")
    return template.render(
        title=title,
        notes=notes,
        squares=squares,
        exact=shares is not None,
        total=_amount(sum(counts)),
        least=_amount(least),
        most=_amount(most),
        ramp=", ".join(map(_css, _RAMP)),
    )


def _amount(count: float) -> str:
    return f"{count:,}" if isinstance(count, int) else f"{count:,.2f}"


def _brief(count: float) -> str:
    """At most five characters, to fit a square on a phone."""
    for size, letter in ((1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")):
        if count >= 0.9995 * size:
            return f"{count / size:.3g}{letter}"
    return str(count) if isinstance(count, int) else f"{count:.1f}"


def _place(square: int) -> str:
    """The row and column, clockwise from Go at the bottom right."""
    side, step = divmod(square - 1, _SIDE)
    row, column = ((11, 11 - step), (11 - step, 1), (1, 1 + step), (1 + step, 11))[side]
    return f"{row} / {column}"


def _colour(heat: float) -> tuple[int, ...]:
    position = heat * (len(_RAMP) - 1)
    below = min(int(position), len(_RAMP) - 2)
    return tuple(round(a + (b - a) * (position - below)) for a, b in zip(_RAMP[below], _RAMP[below + 1], strict=True))


def _luminance(colour: Sequence[int]) -> float:
    linear = [float(((part / 255 + 0.055) / 1.055) ** 2.4) for part in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def _css(colour: Sequence[int]) -> str:
    return f"#{bytes(colour).hex()}"
