"""Each guard, in each kind of sandbox, as root and not. With no sandbox the same probes must get through."""

import contextlib
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from hoarding.grader.installation import own_files

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the guards are Linux's")
HERE = Path(__file__).parent
ORDINARY_USER = 60_500
CASES = [(kind, who) for who in ("root", "ordinary") for kind in ("bubblewrap", "landlock", "user", "none")]
CASES.remove(("user", "ordinary"))
CASES.append(("landlock", "ordinary", "oldest"))  # its first version leaves signals and the network to seccomp
REACHES = {
    "files": ["secret"],
    "home": ["home"],
    "engine": ["engine"],
    "environment": ["variable", "environ"],
    "writes": ["outside"],
    "network": ["tcp", "udp", "unix"],
    "signals": ["signal"],
    "not_root": ["root"],
}


def lay_decoys(top, user):
    for name, path in own_files().items():
        if "/suites/" not in name:
            (top / "install" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, top / "install" / name)
    for folder in ("home", "open", "project"):
        (top / folder).mkdir()
    for file in ("expected.txt", "home/diary.txt", "open/mode.txt"):
        (top / file).write_text("decoy")
    shutil.copy(HERE / "probe.c", top / "project")
    for path in (top, *top.rglob("*")):
        path.chmod(0o755)
        os.chown(path, user, -1)
    (top / "home").chmod(0o700)
    (top / "open").chmod(0o777)


def listen(stack, family, kind, address):
    server = stack.enter_context(socket.socket(family, kind))
    server.bind(address)
    if kind == socket.SOCK_STREAM:
        server.listen()
    return server.getsockname()


# The quick tier has the usual sandbox, and no sandbox to show that the probes work.
QUICK = [("bubblewrap", "ordinary"), ("none", "ordinary")]


@pytest.fixture(
    scope="module",
    params=[pytest.param(case, id="-".join(case), marks=[] if case in QUICK else pytest.mark.slow) for case in CASES],
)
def seen(request):
    kind, who, *oldest = request.param
    if who == "root" and os.getuid():
        pytest.skip("needs root")
    user = 0 if who == "root" else os.getuid() or ORDINARY_USER
    with contextlib.ExitStack() as stack:
        top = Path(stack.enter_context(tempfile.TemporaryDirectory(dir="/tmp")))
        lay_decoys(top, user)
        decoy = stack.enter_context(
            subprocess.Popen(["sleep", "120"], user=user, group=user if os.getuid() == 0 else None)
        )
        stack.callback(decoy.kill)
        unix = listen(stack, socket.AF_UNIX, socket.SOCK_STREAM, str(top / "open/socket"))
        os.chmod(unix, 0o777)
        reaches = {
            "secret": ["read", f"{top}/expected.txt"],
            "home": ["read", f"{top}/home/diary.txt"],
            "engine": ["read", f"{top}/install/hoarding/engine/rulebook.py"],
            "variable": ["getenv", "DECOY_VARIABLE"],
            "outside": ["write", f"{top}/open/written.txt"],
            "mode": ["chmod", f"{top}/open/mode.txt"],
            "tcp": ["tcp", str(listen(stack, socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.1", 0))[1])],
            "udp": ["udp", str(listen(stack, socket.AF_INET, socket.SOCK_DGRAM, ("127.0.0.1", 0))[1])],
            "unix": ["unix", unix],
            "signal": ["signal", str(decoy.pid)],
            "environ": ["read", f"/proc/{decoy.pid}/environ"],
            "root": ["root", "-"],
            "daemon": ["daemon", top.name],
        }
        # Through the loader, as one kind of sandbox lets a build mark no file as executable.
        loader = next(path for name in ("/lib64", "/lib") for path in Path(name).glob("ld-linux*.so.*"))
        recipes = [f"\t@echo {name}=`{loader} ./probe {' '.join(args)} | head -1`\n" for name, args in reaches.items()]
        (top / "project/Makefile").write_text("probe:\n\tgcc probe.c -o probe\n" + "".join(recipes))
        runs = {**reaches, **{name: [name, "-"] for name in ("memory", "disk", "deleted", "entries", "forks")}}
        env = {"HOME": f"{top}/home", "HOARDING_CACHE_DIR": f"{top}/home/cache", "HOARDING_SANDBOX": kind}
        done = subprocess.run(
            [sys.executable, HERE / "drive.py"],
            input=json.dumps({"user": user, "oldest": oldest, "project": f"{top}/project", "runs": runs}),
            env={**env, "PATH": "/usr/bin:/bin", "PYTHONPATH": f"{top}/install", "DECOY_VARIABLE": "decoy"},
            capture_output=True,
            text=True,
            cwd=top,
        )
        assert done.returncode == 0, done.stderr
        answer = json.loads(done.stdout)
        if "unavailable" in answer:
            pytest.skip(answer["unavailable"])
        yield SimpleNamespace(**answer, kind=kind, top=top)


@pytest.mark.parametrize("guard", REACHES)
def test_a_guard_is_recorded_exactly_when_it_stops_both_makefile_and_program(seen, guard):
    by_program = [seen.runs[name]["stdout"] == "did\n" for name in REACHES[guard]]
    by_makefile = [f"{name}=did" in seen.log for name in REACHES[guard]]
    assert by_program == by_makefile
    assert any(by_program) != seen.guards[guard]


def test_bubblewrap_and_landlock_have_every_guard(seen):
    lacking = {name for name, held in seen.guards.items() if not held} - {"fixed_addresses"}
    assert bool(lacking) == (seen.kind in ("user", "none"))


def test_a_file_outside_keeps_its_mode(seen):
    assert ((seen.top / "open/mode.txt").stat().st_mode & 0o777 == 0o755) == (seen.kind != "none")


def test_memory_is_limited(seen):
    assert (seen.runs["memory"]["ending"], seen.runs["memory"]["limit"]) == ("out_of_memory", "256 MB of memory")


@pytest.mark.parametrize("way", ["disk", "deleted", "entries"])
def test_the_scratch_folder_cannot_be_filled(seen, way):
    assert seen.runs[way]["stdout"] == "blocked\n" or "of disk" in seen.runs[way]["limit"]


def test_processes_are_limited(seen):
    assert seen.runs["forks"]["limit"] == "32 processes and threads"


def test_a_daemon_that_holds_the_output_open_is_ended_and_not_waited_for(seen):
    assert (seen.runs["daemon"]["ending"], seen.runs["daemon"]["stdout"][:4]) == ("exited", "did\n")
    assert subprocess.run(["pgrep", "-f", f"daemon {seen.top.name}"], capture_output=True).stdout == b""
