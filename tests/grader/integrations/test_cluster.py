"""A real scheduler and real workers. Each listens on loopback alone, with no dashboard."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from hoarding.grader.installation import own_files

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
SLOW_MAKEFILE = "hoarding.out: main.cpp\n\tsleep 1\n\tg++ -o hoarding.out main.cpp\n"


@pytest.fixture
def cluster(start, until, tmp_path):
    """`cluster(env, ...)` starts a worker for each environment, and gives the scheduler."""

    def launch(*environments, shared=None, flags=()):
        file = tmp_path / "scheduler.json"
        scheduler = start(
            "distributed.cli.dask_scheduler", *LOOPBACK, "--port", 0, "--scheduler-file", file, *flags, env=shared
        )
        scheduler.address = json.loads(
            until(lambda: file.exists() and file.read_text().endswith("}") and file.read_text())
        )["address"]

        def add_worker(env):
            env = (shared or {}) | env
            return start(
                "distributed.cli.dask_worker", scheduler.address, *LOOPBACK, "--no-nanny", "--nthreads", 1, env=env
            )

        scheduler.add_worker = add_worker
        scheduler.workers = [add_worker(env) for env in environments]
        until(lambda: all("Registered to" in worker.said() for worker in scheduler.workers))
        return scheduler

    return launch


@pytest.fixture
def other_compiler(tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "g++").write_text(
        f'#!/bin/sh\n[ "$1" = --version ] && exec echo "g++ 99.1"\nexec {shutil.which("g++")} "$@"\n'
    )
    (tmp_path / "bin" / "g++").chmod(0o755)
    return {"PATH": f"{tmp_path / 'bin'}:{os.environ['PATH']}"}


@pytest.mark.slow
@pytest.mark.parametrize("victims", [1, 2])
def test_results_equal_a_local_runs_though_workers_are_killed(
    cluster, grade, start, until, project, suite, out, reports_in, tmp_path, victims
):
    for number, kind in enumerate(["right", "wrong", "broken", "wrong", "right"]):
        folder = project(tmp_path / "class" / f"s{number}", kind, makefile=SLOW_MAKEFILE, remark=number)
        (folder / "docs").mkdir()
        (folder / "docs" / "léame.txt").write_text("hola")
    scheduler = cluster({}, {})
    flags = ("--out", out, "--suite", suite, "--no-cache", "--cluster", scheduler.address)
    process = start("hoarding", "grade", tmp_path / "class", *flags)
    until(lambda: "Graded 1 of" in process.said() or process.poll() is not None)
    for worker in scheduler.workers[:victims]:
        worker.kill()
    if victims == 2:
        scheduler.add_worker({})
    assert process.wait(180) == 0, process.said()
    grade(tmp_path / "class", out=tmp_path / "local")
    assert reports_in(out) == reports_in(tmp_path / "local")


@pytest.mark.slow
def test_the_policys_time_limit_reaches_the_workers(cluster, grade, results, tmp_path):
    (tmp_path / "class" / "ann").mkdir(parents=True)
    (tmp_path / "class" / "ann" / "main.cpp").write_text("int main() { for (;;) {} }")
    (tmp_path / "policy.yaml").write_text("time_limit: 0.1\n")
    grade(tmp_path / "class", "--cluster", cluster({}).address, "--policy", tmp_path / "policy.yaml", "--no-locate")
    assert "0.1 s of CPU time" in results()["by_id"]["ann"]["findings"][0]["detail"]


def test_workers_without_a_sandbox_or_with_another_compiler_are_reported_and_left_out(
    cluster, grade, course, results, other_compiler
):
    scheduler = cluster({"HOARDING_SANDBOX": "none"}, other_compiler, {})
    said = grade(course, "--cluster", scheduler.address, "--no-cache").stderr
    notices = " ".join(notice["text"] for notice in results()["notices"])
    for text in (said, notices):
        assert "has no sandbox" in text and "has another compiler: g++ 99.1" in text
    assert results()["scores"] == {"ann": 100, "bob": 25, "cyd": 0}
    assert len({json.dumps(record["guards"]) for record in results()["submissions"]}) == 1


@pytest.mark.slow
def test_a_worker_with_other_code_or_no_tools_is_left_out_and_a_foreign_compiler_is_announced(
    cluster, grade, course, results, other_compiler, tmp_path
):
    copy = tmp_path / "patched" / "hoarding"
    for name, path in (own_files() | {"hoarding/engine/house_rules.py": __file__}).items():
        (copy.parent / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy.parent / name)
    scheduler = cluster({"PYTHONPATH": str(copy.parent)}, {"PATH": str(copy)}, other_compiler)
    said = grade(course, "--cluster", scheduler.address).stderr
    assert "another version" in said and "make is not installed" in said and "Its compiler is g++ 99.1" in said
    assert (results()["compiler"], results()["scores"]["ann"]) == ("g++ 99.1", 100)


@pytest.mark.slow
def test_with_no_fit_worker_nothing_is_graded_unless_allowed(cluster, until, grade, course, out, results):
    scheduler = cluster()
    assert "no worker" in grade(course, "--cluster", scheduler.address, "--cluster-wait", 0, status=2).output
    worker = scheduler.add_worker({"HOARDING_SANDBOX": "none"})
    until(lambda: "Registered to" in worker.said())
    assert "None of its workers" in grade(course, "--cluster", scheduler.address, status=2).output
    assert not out.exists()
    grade(course, "--cluster", scheduler.address, "--allow-no-sandbox", "--no-cache")
    assert results()["scores"]["ann"] == 100


@pytest.mark.slow
def test_a_lost_scheduler_stops_the_run_and_blanks_nobody(cluster, start, until, project, suite, out, tmp_path):
    for number in range(4):
        project(tmp_path / "class" / f"s{number}", makefile=SLOW_MAKEFILE, remark=f"lost {number}")
    scheduler = cluster({})
    process = start(
        "hoarding", "grade", tmp_path / "class", "--out", out, "--suite", suite, "--cluster", scheduler.address
    )
    until(lambda: "Graded 1 of" in process.said() or process.poll() is not None)
    scheduler.kill()
    assert process.wait(120) == 2, process.said()
    assert "carries on" in process.said() and "Traceback" not in process.said()
    assert not (out / "results.json").exists()


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed")
def test_tls_works_as_the_manual_says(cluster, start, course, suite, out, results, tmp_path):
    pem = tmp_path / "cluster.pem"
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1", "-subj", "/CN=hoarding"]
    subprocess.run([*request, "-keyout", pem, "-out", pem], check=True, capture_output=True)
    settings = ("CA_FILE", "SCHEDULER__CERT", "WORKER__CERT", "CLIENT__CERT")
    env = {f"DASK_DISTRIBUTED__COMM__TLS__{name}": str(pem) for name in settings}
    env["DASK_DISTRIBUTED__COMM__REQUIRE_ENCRYPTION"] = "True"
    scheduler = cluster({}, shared=env, flags=("--protocol", "tls"))
    command = (
        "hoarding",
        "grade",
        course,
        "--out",
        out,
        "--suite",
        suite,
        "--no-cache",
        "--cluster",
        scheduler.address,
    )
    stranger, member = start(*command), start(*command, env=env)
    assert stranger.wait(120) == 2, stranger.said()
    assert member.wait(120) == 0, member.said()
    assert results()["scores"]["ann"] == 100


def test_without_dask_it_says_what_to_install(grade, course, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "pip install" in grade(course, "--cluster", "tcp://127.0.0.1:8786", status=2).output


@pytest.mark.slow
def test_a_reference_is_built_at_home_and_calibrates_what_the_workers_find(
    cluster, grade, results, project, builds, tmp_path
):
    for name in ("solution", "class/ann"):
        main = project(tmp_path / name, remark=f"{name} of a cluster") / "main.cpp"
        main.write_text(main.read_text().replace("The winners", "The victors"))
    grade(tmp_path / "class", "--reference", tmp_path / "solution", "--cluster", cluster({}).address)
    assert builds == ["solution of a cluster"]
    assert (results()["scores"], len(results()["by_id"]["ann"]["accepted"])) == ({"ann": 100}, 1)
