"""The pages in a real Chromium, opened from files with no network."""

import shutil
import zipfile

import pytest
from playwright.sync_api import sync_playwright

from hoarding.reports.folder import write_pages
from hoarding.reports.html import student_page
from hoarding.reports.instructor_page import instructor_page

FLAGS = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"
STUDENT = "students/okoromina.html"

# The lowest ratio of contrast, as WCAG defines it, between any text and what lies behind it.
CONTRAST = """() => {
  const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3).map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
    .reduce((sum, part, index) => sum + part * [0.2126, 0.7152, 0.0722][index], 0.05);
  const behind = (element) => {
    const colour = element.matches(".column") ? "rgba" : getComputedStyle(element).backgroundColor;
    return colour.startsWith("rgba") ? behind(element.parentElement) : colour;
  };
  const ratios = [...document.querySelectorAll("main *, footer *")]
    .filter((element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
    .map((element) => light(getComputedStyle(element).color) / light(behind(element)));
  return Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
}"""


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=[*FLAGS.split(), "--disable-sync"])
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page, and afterwards fails on any error of a script or any request beyond the files."""
    trouble, pages = [], []

    def open_page(results, name, **options):
        write_pages(tmp_path, results)
        page = browser.new_page(offline=True, **options)
        pages.append(page)
        page.on("pageerror", trouble.append)
        page.on("console", lambda message: trouble.append(message.text))
        page.on("request", lambda request: request.url.startswith(("file:", "data:")) or trouble.append(request.url))
        page.goto((tmp_path / name).as_uri())
        return page

    yield open_page
    for page in pages:
        page.close()
    assert trouble == []


def shown_names(page):
    return page.locator(".roster tbody th:visible").all_inner_texts()


@pytest.mark.slow
def test_the_table_sorts_by_number_with_blanks_last_and_filters(visit, course):
    page = visit(course, "index.html")
    page.get_by_role("button", name="Score").click()
    assert shown_names(page) == ["=1+1", "Mina Okoro", "王芳", "diazleo"]
    page.keyboard.press("Enter")
    assert shown_names(page) == ["王芳", "Mina Okoro", "=1+1", "diazleo"]
    page.get_by_role("searchbox").fill("MÍNA")
    assert shown_names(page) == ["Mina Okoro"]


@pytest.mark.slow
def test_a_name_in_any_script_leads_to_its_page(visit, course):
    page = visit(course, "index.html")
    page.get_by_role("link", name="王芳").click()
    page.wait_for_url("**/students/*")
    assert page.locator("h1").inner_text() == "王芳"


def test_a_student_steps_through_a_failed_game(visit, course):
    page = visit(course, STUDENT)
    assert page.locator(".finding[open]").evaluate_all("all => all.map((one) => one.id)") == ["finding-1"]
    assert page.locator(".contents .amount").all_inner_texts() == ["−7", "−6", "−0.5"]
    page.locator(".contents a").nth(1).click()
    page.locator("#finding-2[open]").wait_for()
    game = page.locator("#finding-2 .game")
    labels = game.locator("summary:visible")
    assert labels.all_inner_texts() == ["Turn 7: Bea rolls differs"]
    game.get_by_role("button", name="Next").click()
    assert labels.all_inner_texts() == ["Turn 9: Bea rolls"]
    for _ in range(3):
        page.keyboard.press("ArrowLeft")
    assert labels.all_inner_texts() == ["Turn 5: Bea rolls"]
    game.get_by_role("button", name="First difference").click()
    assert game.locator(".actual mark:visible").inner_text() == "150"
    game.get_by_role("button", name="Show all").click()
    assert labels.count() == 3


@pytest.mark.slow
def test_a_link_to_a_scenario_opens_it(visit, course):
    page = visit(course, STUDENT)
    page.locator("#finding-2 > summary").click()
    page.locator("#finding-2").get_by_text("Scenarios that show it").click()
    page.get_by_role("link", name="The first case of rent").click()
    page.locator("#scenarios .actual mark").wait_for(timeout=10_000)
    assert page.get_by_text("hoarding check .").is_visible()


@pytest.mark.slow
def test_input_files_download_byte_for_byte(visit, course):
    page = visit(course, STUDENT)
    page.locator("#finding-2 > summary").click()
    with page.expect_download() as download:
        page.locator("#finding-2 .files a").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        files = {name: archive.read(name).decode() for name in archive.namelist()}
    assert files == course["submissions"][0]["findings"][1]["example"]["files"]


@pytest.mark.slow
def test_the_pages_are_readable_without_scripts(visit, course):
    page = visit(course, STUDENT, java_script_enabled=False)
    page.locator("#finding-2 > summary").click()
    assert page.locator("#finding-2 .sides mark:visible").all_inner_texts() == ["200", "150"]
    assert page.locator(".board mark:visible").count() == 2
    page.locator("#finding-2").get_by_text("Turn 9").click()
    assert page.locator("#finding-2 .sides:visible").count() == 2
    page = visit(course, "index.html", java_script_enabled=False)
    assert len(shown_names(page)) == 4
    assert page.locator("button:visible, input:visible").count() == 0


@pytest.mark.slow
@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (320, "dark")])
@pytest.mark.parametrize("name", ["index.html", STUDENT])
def test_pages_fit_the_window_and_have_contrast(visit, course, name, width, scheme):
    course["submissions"][0]["findings"][2]["title"] += "x" * 200
    page = visit(course, name, viewport={"width": width, "height": 800}, color_scheme=scheme)
    page.evaluate("document.querySelectorAll('details').forEach((element) => { element.open = true; })")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.evaluate(CONTRAST) >= 4.5


@pytest.mark.slow
@pytest.mark.parametrize("width", [1280, 360])
def test_sides_stand_together_when_wide_and_a_late_mark_stays_in_sight(visit, make, width):
    item = make.showing([["printed", "ok"]], [["printed", "a" * 900], ["wrong", "!"]])
    page = visit(make.results(item), STUDENT, viewport={"width": width, "height": 800})
    page.locator("#finding-2 > summary").click()
    expected, actual = (page.locator(f"#finding-2 .side.{side}").bounding_box() for side in ("expected", "actual"))
    assert (expected["y"] == actual["y"]) == (width == 1280)
    assert page.locator("#finding-2 .actual mark").bounding_box()["x"] < actual["x"] + actual["width"]


@pytest.mark.slow
def test_markup_in_any_field_stays_text(visit, course):
    markup = "\"'></title></pre></script><blink id=x>{{7*7}}"
    fixed = {"status", "kind"}

    def marked(value, key=""):
        if isinstance(value, dict):
            return {name + markup * (key in ("files", "guards")): marked(item, name) for name, item in value.items()}
        if isinstance(value, list):
            is_spans = key in ("expected", "actual")
            return [[item[0], item[1] + markup] if is_spans else marked(item) for item in value]
        return value + markup if isinstance(value, str) and key not in fixed else value

    results = marked(course)
    page = visit(results, "index.html")
    assert page.locator("blink").count() == 0
    page.locator(".roster a").first.click()
    page.wait_for_url("**/students/*")
    assert page.locator("h1").inner_text() == "Mina Okoro" + markup
    assert page.locator("blink").count() == 0


@pytest.fixture
def term(make):
    def student(id, section, **fields):
        return make.submission(id, students=[{"name": id, "sections": [section]}], **fields)

    patch = {"diff": "--- a/main.cpp\n+++ b/main.cpp\n@@ -1 +1 @@\n-oops\n+" + "mended " * 40, "hash": ""}
    bonus = [{"kind": "adjustment", "reason": "A bonus", "points": -2}]
    return make.results(
        student("ann", "A", patch=patch),
        student("bob", "B", days_late=1, score=70),
        student("cyd", "B", faulty=False, score=102, deductions=bonus),
        student("dee", "A", faulty=False, score=0, build={"status": "failed", "errors": "a.cpp:1:1: error: oops"}),
    )


def test_a_chosen_finding_filters_the_table_and_lasts_through_back_and_reload(visit, term):
    page = visit(term, "index.html")
    page.get_by_role("button", name="Score").click()
    page.locator("#findings").get_by_text("Rent grows").click()
    page.locator(".roster").get_by_role("link", name="bob").click()
    page.wait_for_url("**/bob.html#finding-2")
    assert page.locator(":target h3").inner_text().startswith("Rent grows")
    for move in (page.go_back, page.reload):
        move()
        assert shown_names(page) == ["bob", "ann"]
        assert "Rent grows" in page.locator("#findings details[open]").inner_text()
    page.get_by_role("button", name="Show all").click()
    assert shown_names(page) == ["dee", "bob", "ann", "cyd"]
    assert page.locator(".roster a[href*='#']").count() == 0


@pytest.mark.slow
def test_the_table_filters_by_section_and_status(visit, term):
    page = visit(term, "index.html")
    for status, names in {"Patched": "ann", "Late": "bob", "Adjusted": "cyd", "To look at": "dee"}.items():
        page.get_by_label("Status").select_option(status)
        assert shown_names(page) == [names]
    page.get_by_label("Status").select_option("Can be signed")
    page.get_by_label("Section").select_option("B")
    page.reload()
    assert shown_names(page) == ["bob", "cyd"]


@pytest.mark.slow
def test_a_phone_shows_the_queue_first_and_every_reason(visit, term):
    page = visit(term, "index.html", viewport={"width": 360, "height": 700})
    assert page.locator("#attention").get_by_text("error: oops").bounding_box()["y"] < 700
    for text in ("Patched", "1 day late", "Adjusted", "Did not build"):
        box = page.locator(".roster").get_by_text(text).bounding_box()
        assert box["x"] + box["width"] <= 360


@pytest.mark.slow
@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (320, "dark")])
def test_the_instructors_copy_leads_to_the_marked_line_and_back(visit, term, tmp_path, width, scheme):
    ann = term["submissions"][0]
    ann["findings"][1]["locations"] = [{"file": "src/Rent.cpp", "line": 150, "function": "rent"}]
    page = visit(term, "index.html", viewport={"width": width, "height": 800}, color_scheme=scheme)
    page.get_by_label("Section").select_option("A")
    sources = {"src/Rent.cpp": "\n" + "".join(f"line {number} {'x' * 200}\n" for number in range(2, 300))}
    (tmp_path / "students/ann.html").write_text(instructor_page(student_page(term, ann), ann, sources))
    page.locator(".roster").get_by_role("link", name="ann").click()
    page.locator("#finding-2 > summary").click()
    page.locator("#finding-2").get_by_role("link", name="src/Rent.cpp:150").click()
    line, gutter = page.locator(".pointed:target"), page.locator(".gutter").bounding_box()
    assert line.inner_text().startswith("line 150 ")
    assert 0 < line.bounding_box()["y"] < 800
    assert round((line.bounding_box()["y"] - gutter["y"]) / line.bounding_box()["height"] + 0.5) == 150
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.evaluate(CONTRAST) >= 4.5
    page.get_by_role("link", name="Class results").click()
    page.wait_for_url("**/index.html")
    assert shown_names(page) == ["ann", "dee"]
