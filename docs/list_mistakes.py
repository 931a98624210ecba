"""Writes the table of catalogued mistakes at the end of findings.md: `python docs/list_mistakes.py`."""

from pathlib import Path

from hoarding.engine.mistakes import CATALOGUE

PAGE = Path(__file__).with_name("findings.md")
HEADING = "## Catalogued mistakes\n"


def page_with_table() -> str:
    rows = "".join(f"| `{id}` | {CATALOGUE[id].title} |\n" for id in sorted(CATALOGUE))
    above = PAGE.read_text(encoding="utf-8").partition(HEADING)[0]
    return f"{above}{HEADING}\n<!-- Written by list_mistakes.py. -->\n\n| Id | Title |\n|---|---|\n{rows}"


if __name__ == "__main__":
    PAGE.write_text(page_with_table(), encoding="utf-8")
