import re
from collections import Counter
from pathlib import Path

from docs import list_findings
from hoarding.grader.judge.headers import registry

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for page in PAGES:
        for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {name}#{anchor}")
    assert broken == []


def test_the_list_of_findings_is_the_registrys():
    assert list_findings.PAGE.read_text(encoding="utf-8") == list_findings.page_with_table(), list_findings.__doc__


def test_no_id_has_two_meanings():
    assert [id for id, count in Counter(id for id, _ in registry()).items() if count > 1] == []
