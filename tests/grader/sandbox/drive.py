"""Builds a project and makes its runs, as the given user, and prints what happened. Its input is JSON."""

import ctypes
import dataclasses
import fcntl  # noqa: F401
import json
import os
import resource  # noqa: F401
import sys
from pathlib import Path

from hoarding.errors import InputError
from hoarding.grader.build import build_project
from hoarding.grader.program import Run
from hoarding.grader.sandbox import kinds, open_sandbox
from hoarding.textfile import decode

PR_SET_DUMPABLE = 4

# All is loaded before the user changes, as this Python may lie in root's home.
decode(b"chardet loads its data on first use.")
order = json.loads(sys.stdin.read())
if order["user"] != os.getuid():
    os.setgroups([])
    os.setgid(order["user"])
    os.setuid(order["user"])
    ctypes.CDLL(None).prctl(PR_SET_DUMPABLE, 1, 0, 0, 0)  # as a process that began as this user is
if order["oldest"]:
    found = kinds.find_abilities
    kinds.find_abilities = lambda runner: dataclasses.replace(found(runner), landlock=min(found(runner).landlock, 1))
try:
    sandbox = open_sandbox(2)
except InputError as error:
    print(json.dumps({"unavailable": str(error)}))
    sys.exit()
with sandbox, build_project(Path(order["project"]), "probe", sandbox, cache_key=None) as built:
    results = built.program.run([Run(args=tuple(args)) for args in order["runs"].values()])
runs = {name: dataclasses.asdict(result) for name, result in zip(order["runs"], results, strict=True)}
print(json.dumps({"guards": sandbox.guards, "log": built.report["log"], "runs": runs}, default=bytes.decode))
