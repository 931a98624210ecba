"""Writes the table of ids at the end of findings.md: `python docs/list_findings.py`."""

from pathlib import Path

from hoarding.grader.judge.headers import registry

PAGE = Path(__file__).with_name("findings.md")
HEADING = "## All stems\n"


def page_with_table() -> str:
    rows = "".join(f"| `{id}` | {title} |\n" for id, title in sorted(registry()))
    above = PAGE.read_text(encoding="utf-8").partition(HEADING)[0]
    return f"{above}{HEADING}\n<!-- Written by list_findings.py. -->\n\n| Id | Title |\n|---|---|\n{rows}"


if __name__ == "__main__":
    PAGE.write_text(page_with_table(), encoding="utf-8")
