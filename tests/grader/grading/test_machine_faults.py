"""What the machine does to a build or a run is never the student's, and is never cached."""

import json
import os
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it finds its own processes in /proc")

HEADERS = "#include <signal.h>\n#include <stdlib.h>\n#include <sys/syscall.h>\n#include <unistd.h>\n"
LINGER = "long span[] = {0, 100000000}; syscall(SYS_nanosleep, span, 0);"
SLOW_TO_COMPILE = "static_assert([] { long n = 0; for (int i = 0; i < 50000; i++) n += i; return n; }());"
HUNGRY_TO_COMPILE = '\n#define TEN(x) x x x x x x x x x x\nsizeof TEN(TEN(TEN(TEN(TEN(TEN("%s"))))));' % ("x" * 60)
LARGE = "static volatile char table[2000000] = {1};"
MB = 1 << 20


@pytest.fixture
def student(project, tmp_path):
    """A right program that first does something else."""

    def write(first="", name="ann", **more):
        main = project(tmp_path / "class" / name, remark=tmp_path, **more) / "main.cpp"
        main.write_text(HEADERS + main.read_text().replace("int main() {", f"int main() {{ {first}"))
        return main.parent

    return write


@pytest.fixture
def check(hoarding, suite, tmp_path):
    """The result, or what was said if there is none."""

    def run(target, *flags):
        result = hoarding("check", target, "--suite", suite, "--json", "-", "--jobs", 1, *flags)
        return json.loads(result.stdout)["submissions"][0] if result.exit_code < 2 else result.stderr

    return run


def descendants(pid):
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in map(int, listing.read_text().split()):
            yield from (child, *descendants(child))


@contextmanager
def signalling(name, number, times):
    """Signals so many of this test's own processes of that name, once a build or a run is under way."""
    hit, done = set(), threading.Event()

    def watch():
        while len(hit) < times and not done.wait(0.003):
            with suppress(OSError):
                names = {pid: Path(f"/proc/{pid}/comm").read_text().strip() for pid in descendants(os.getpid())}
                if {"make", "program"} & set(names.values()):
                    for pid in [pid for pid in names if names[pid] == name and pid not in hit][:1]:
                        os.kill(pid, number)
                        hit.add(pid)

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
    assert hit


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("victim", "number"),
    [
        ("program", signal.SIGKILL),
        ("program", signal.SIGSEGV),
        ("program", signal.SIGSTOP),
        ("cc1plus", signal.SIGSEGV),
        ("g++", signal.SIGSEGV),
        ("make", signal.SIGQUIT),
        ("runner", signal.SIGKILL),
    ],
)
def test_one_signal_from_outside_costs_nothing(student, check, victim, number):
    folder = student(LINGER + SLOW_TO_COMPILE)
    with signalling(victim, number, times=1):
        record = check(folder)
    assert (record["score"], record["build"]["status"]) == (100, "ok")


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("victim", "number", "why"),
    [
        ("program", signal.SIGTERM, "SIGTERM"),
        ("cc1plus", signal.SIGKILL, "Killed"),
        ("make", signal.SIGKILL, "SIGKILL"),
    ],
)
def test_a_signal_that_comes_again_gives_no_grade_and_is_not_cached(student, check, victim, number, why):
    folder = student(LINGER + SLOW_TO_COMPILE)
    with signalling(victim, number, times=99):
        said = check(folder)
    assert "No grade was given" in said and why in said
    assert check(folder)["score"] == 100


@pytest.mark.slow_after_first
@pytest.mark.parametrize("kind", ["", "none"])
@pytest.mark.parametrize(("deed", "name"), [("kill(getpid(), SIGKILL);", "SIGKILL"), ("raise(SIGTERM);", "SIGTERM")])
def test_a_signal_that_the_program_sends_itself_is_its_own(student, check, monkeypatch, kind, deed, name):
    monkeypatch.setenv("HOARDING_SANDBOX", kind)
    record = check(student(deed))
    assert record["score"] == 0
    assert name in record["findings"][0]["detail"]


def test_pauses_cost_nothing_even_under_the_shortest_time_limit(student, check, tmp_path):
    (tmp_path / "policy.yaml").write_text("time_limit: 0.1\n")
    folder = student("for (int board = 0; board < 1000; board++) sleep(1);")
    assert check(folder, "--policy", tmp_path / "policy.yaml")["score"] == 100


def test_a_makefile_that_kills_itself_is_broken(student, check):
    assert check(student(makefile="hoarding.out:\n\tkill -9 $$$$\n"))["score"] == 98


def test_an_error_that_quotes_a_compilers_complaint_is_still_an_error(student, check):
    record = check(student('static_assert(false, "virtual memory exhausted: File too large");'))
    assert (record["score"], record["build"]["status"]) == (0, "failed")


def under(limit, size, *args):
    def lower():
        resource.setrlimit(limit, (size, size))

    command = [sys.executable, "-m", "hoarding", *map(str, args), "--jobs", "1"]
    return subprocess.run(command, preexec_fn=lower, capture_output=True, text=True, timeout=120)


@pytest.mark.slow
@pytest.mark.parametrize("deed", [HUNGRY_TO_COMPILE, "if (!malloc(220000000)) return 1;"], ids=["build", "run"])
def test_a_ulimit_of_memory_that_spoils_a_build_or_a_run_gives_no_grade(student, check, suite, deed):
    folder = student(deed)
    done = under(resource.RLIMIT_AS, 200 * MB, "check", folder, "--suite", suite)
    assert done.returncode == 3
    assert "No grade was given" in done.stderr and "`ulimit -v`" in done.stderr
    assert check(folder)["score"] == 100


@pytest.mark.slow
def test_under_a_ulimit_of_file_size_only_those_whom_it_spoiled_are_left_blank(
    student, project, grade, suite, out, results
):
    course = student(LARGE).parent
    student('FILE *log = fopen("log", "w"); fseek(log, 2000000, SEEK_SET); fputc(0, log); fclose(log);', "bob")
    project(course / "cyd", "broken")
    student("abort();", "dan")
    # Only the build for locating is too large.
    eve = project(course / "eve", "wrong", makefile="hoarding.out:\n\tg++ -O1 main.cpp -o $@\n")
    with (eve / "main.cpp").open("a") as main:
        main.write(f"#ifndef __OPTIMIZE__\n{LARGE}\n#endif\n")
    done = under(resource.RLIMIT_FSIZE, MB, "grade", course, "--suite", suite, "--out", out)
    assert (done.returncode, results()["scores"]) == (3, {"ann": None, "bob": None, "cyd": 0, "dan": 0, "eve": 25})
    assert "ann: Not graded, after a fault of this machine." in done.stdout and "`ulimit -f`" in done.stdout
    for name in ("cyd", "dan", "eve"):
        shutil.rmtree(course / name)
    grade(course)
    assert results()["scores"] == {"ann": 100, "bob": 100}


@pytest.mark.slow
def test_the_time_limit_is_the_policys_and_an_outcome_under_another_is_not_reused(student, check, tmp_path):
    folder = student("long span[] = {0, 300000000}; syscall(SYS_nanosleep, span, 0);")
    (tmp_path / "policy.yaml").write_text("time_limit: 0.1 s\n")
    assert check(folder)["score"] == 100
    record = check(folder, "--policy", tmp_path / "policy.yaml")
    assert record["score"] == 0
    assert "0.1 s of CPU time" in record["findings"][0]["detail"]


@pytest.mark.slow
def test_a_longer_time_limit_also_allows_a_long_silence(student, check, tmp_path):
    (tmp_path / "policy.yaml").write_text("time_limit: 10\n")
    folder = student("long span[] = {3, 300000000}; syscall(SYS_nanosleep, span, 0);")
    assert check(folder, "--policy", tmp_path / "policy.yaml", "--only", "rent")["score"] == 100


@pytest.mark.parametrize("value", ["0", "soon", "-1", "2 days", "601"])
def test_a_bad_time_limit_is_an_error_with_its_line(check, tmp_path, value):
    (tmp_path / "policy.yaml").write_text(f"points: 50\ntime_limit: {value}\n")
    assert f"line 2: '{value}' is not a time limit" in check(tmp_path, "--policy", tmp_path / "policy.yaml")


@pytest.fixture
def temporary():
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)


@pytest.mark.slow
def test_the_next_run_removes_what_a_killed_one_left(student, suite, out, start, until, temporary, tmp_path):
    course = student(makefile="hoarding.out:\n\ttouch begun; sleep 9\n").parent
    command = ("hoarding", "grade", course, "--suite", suite, "--out", out)
    killed = start(*command, env={"TMPDIR": str(temporary)})
    until(lambda: any(temporary.glob("*/*/*/project/begun")))
    killed.kill()
    killed.wait()
    assert len(list(temporary.rglob("main.cpp"))) == 2
    student()
    assert start(*command, env={"TMPDIR": str(temporary)}).wait(60) == 0
    assert not list(temporary.iterdir())


@pytest.mark.slow
@pytest.mark.parametrize("size", ["8k", "600k"])
def test_a_full_disks_message_names_the_path(student, suite, out, temporary, size):
    folder = student()
    (folder / "notes.txt").write_text("notes\n" * 200_000)
    script = f'mount -t tmpfs -o size={size} tmpfs "$TMPDIR" && exec "$@"'
    private = ["unshare", "--mount", *(["--map-root-user"] if os.getuid() else []), "sh", "-c", script, "sh"]
    env = os.environ | {"TMPDIR": str(temporary)}
    if not shutil.which("unshare") or subprocess.run([*private, "true"], env=env).returncode:
        pytest.skip("no small disk can be mounted here")
    command = [sys.executable, "-m", "hoarding", "grade", folder.parent, "--suite", suite, "--out", out]
    done = subprocess.run([*private, *command, "--allow-no-sandbox"], env=env, capture_output=True, text=True)
    assert done.returncode == 2
    assert f"Error: {temporary}" in done.stderr and "No space left" in done.stderr
