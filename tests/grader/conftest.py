"""A suite of two games, and tiny programs that play them by heart, so that a real build takes a moment."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from hoarding.grader.grading import examiner
from hoarding.scenarios.resolving import resolve
from hoarding.scenarios.suite import find_scenario

MAKEFILE = "hoarding.out: main.cpp\n\tg++ -o hoarding.out main.cpp\n"
SCENARIOS = {
    "suite.yaml": "title: Tiny\nweights: {buying: 1, rent: 3}\n",
    "buy.yaml": (
        "title: A purchase\ntopic: buying\nboard: harbour\nplayers: [Zebedee, Bea]\nhidden: yes\n"
        "moves:\n  - Zebedee: roll to Quay, buy\n"
    ),
    "rent.yaml": (
        "title: Plain rent\ntopic: rent\nboard: harbour\nplayers: [Al, Bea]\n"
        "moves:\n  - Al: roll to Quay, buy\n  - Bea: roll to Quay\n"
    ),
}


@pytest.fixture(scope="session")
def suite(tmp_path_factory):
    folder = tmp_path_factory.mktemp("suites") / "tiny"
    folder.mkdir()
    for name, text in SCENARIOS.items():
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="session")
def sources(suite):
    """`right` earns 100, `wrong` misstates the rent and earns 25, and `broken` does not compile."""
    buy, rent = (json.dumps(resolve(find_scenario(suite / name)).output()) for name in ("buy.yaml", "rent.yaml"))
    right = (
        "#include <stdio.h>\nint main() {\n  char name[99];\n"
        f"  if (scanf(\"%*d %98s\", name) == 1) fputs(name[0] == 'Z' ? {buy} : {rent}, stdout);\n"
        "}\n"
    )
    assert "paid Al $" in right
    return {"right": right, "wrong": right.replace("paid Al $", "paid Al $9"), "broken": "int main() { oops }\n"}


@pytest.fixture(scope="session")
def project(sources):
    def write(folder, kind="right", *, makefile=MAKEFILE, remark=""):
        """A `remark` makes it differ from every other, so that no cache knows it."""
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "main.cpp").write_text(f"{sources[kind]}// {remark}\n")
        if makefile:
            (folder / "Makefile").write_text(makefile)
        return folder

    return write


@pytest.fixture(scope="session")
def programs(project, tmp_path_factory):
    folders = {kind: project(tmp_path_factory.mktemp(kind), kind) for kind in ("right", "wrong")}
    for folder in folders.values():
        subprocess.run(["make", "-s"], cwd=folder, check=True)
    return {kind: folder / "hoarding.out" for kind, folder in folders.items()}


@pytest.fixture
def course(project, tmp_path):
    folder = tmp_path / "class"
    for name, kind in (("ann", "right"), ("bob", "wrong"), ("cyd", "broken")):
        project(folder / name, kind)
    return folder


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def grade(hoarding, suite, out):
    def run(source, *flags, status=0, out=out):
        result = hoarding("grade", source, "--out", out, "--suite", suite, *flags)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def results(out):
    """The results in `--out`, with `by_id` and `scores` added."""

    def read(folder=out):
        document = json.loads((folder / "results.json").read_bytes())
        document["by_id"] = {record["id"]: record for record in document["submissions"]}
        document["scores"] = {record["id"]: record["score"] for record in document["submissions"]}
        return document

    return read


@pytest.fixture(scope="session")
def reports_in():
    def read(folder):
        paths = (path for path in folder.rglob("*") if path.is_file() and ".hoarding" not in path.parts)
        return {str(path.relative_to(folder)): path.read_bytes() for path in paths}

    return read


@pytest.fixture
def builds(monkeypatch):
    """The last line of each project that is really built."""

    real, seen = examiner.build_project, []

    def spy(root, *args, **keywords):
        seen.append((root / "main.cpp").read_text().splitlines()[-1].removeprefix("// "))
        return real(root, *args, **keywords)

    monkeypatch.setattr(examiner, "build_project", spy)
    return seen


@pytest.fixture
def no_sandbox(monkeypatch):
    monkeypatch.setenv("HOARDING_SANDBOX", "none")


def hear_ctrl_c():
    """A test run that was started in the background passes on its deafness to Ctrl-C."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.fixture
def start(tmp_path):
    """Starts `python -m MODULE ...`, and ends it after the test. `process.said()` is its output so far."""
    started = []

    def run(module, *args, env=None):
        log = tmp_path / f"process-{len(started)}.log"
        with log.open("wb") as file:
            command = [sys.executable, "-m", module, *map(str, args)]
            env = os.environ | (env or {})
            process = subprocess.Popen(
                command, stdout=file, stderr=file, env=env, cwd=tmp_path, start_new_session=True, preexec_fn=hear_ctrl_c
            )
        process.said = log.read_text
        started.append(process)
        return process

    yield run
    for process in reversed(started):
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(5)
        process.kill()
        process.wait()


@pytest.fixture(scope="session")
def until():
    def wait(condition):
        deadline = time.monotonic() + 180
        while not (value := condition()):
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.02)
        return value

    return wait
