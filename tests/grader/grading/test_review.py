"""What `grade` gives the instructor to review with: the queue, and their copy of each page."""

import re
import shutil
import zipfile


def test_the_queue_has_failed_builds_and_unopened_archives(grade, course, project, results, tmp_path):
    for name in ("ann", "bob"):
        shutil.make_archive(course / name / "final", "zip", project(tmp_path / "final"))
    assert "2 of 3" in grade(course).output.partition("To look at:")[2]
    found = [entry for entry in results()["attention"] if entry["kind"] != "copy"]
    assert [(entry["submission"], entry["kind"]) for entry in found] == [("cyd", "few_errors"), ("bob", "unopened")]
    assert "final.zip" in found[1]["reason"]


def test_only_the_instructors_copy_has_the_source_and_it_lasts_through_a_regrade(grade, course, project, out):
    project(course / "cyd", "broken", remark="</pre><script>mine</script>")
    for flags in ((), ("--student", "ann")):
        grade(course, *flags)
        page = (out / "students/cyd.html").read_text()
        assert re.findall(r'class="pointed"[^>]*>([^<]*)', page) == ["int main() { oops }"]
        assert "&lt;script&gt;mine" in page
        assert 'href="../index.html"' in page
        with zipfile.ZipFile(out / "handback.zip") as handback:
            assert not re.search(r"index\.html|script&gt;mine", handback.read("cyd.html").decode())


def test_a_student_in_two_sections_of_the_roster_is_one_student(grade, course, results, tmp_path):
    (tmp_path / "roster.csv").write_text("Name,Section\nann,A\nann,Lab 2\nbob,A\ncyd,\ndee,B\n")
    grade(course, "--roster", tmp_path / "roster.csv")
    sections = [record["students"][0].get("sections") for record in results()["submissions"]]
    assert (sections, results()["notices"]) == ([["A", "Lab 2"], ["A"], None, ["B"]], [])


def test_an_upload_without_source_is_a_zero_and_no_slip(grade, course, results):
    (course / "dee").mkdir()
    (course / "dee" / "report.pdf").write_text("%PDF")
    grade(course)
    assert [(each["kind"], each["reason"]) for each in results()["attention"] if each["submission"] == "dee"] == [
        ("zero", "The program does not build. There is no C or C++ source file to build.")
    ]


def test_each_way_of_leaving_a_part_ungraded_is_queued(grade, project, results, tmp_path):
    course = tmp_path / "class"
    (project(course / "packed", "wrong", makefile=None) / "final.zip").write_text("damaged")
    project(course / "several" / "old")
    project(course / "several" / "new", "wrong")
    (project(course / "clash", "wrong", makefile=None) / "a.h").write_text("// one")
    with zipfile.ZipFile(course / "clash" / "rest.zip", "w") as archive:
        archive.writestr("a.h", "// another")
        archive.writestr("Makefile", "all:")
    grade(course)
    queued = {each["submission"] for each in results()["attention"] if each["kind"] == "unopened"}
    assert queued == {"packed", "several", "clash"}
