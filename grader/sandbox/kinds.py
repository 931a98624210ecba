"""The kinds of sandbox: how each is started, and which guards it gives."""

import itertools
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from hoarding.grader import installation
from hoarding.grader.program import GraderFault
from hoarding.grader.sandbox.tools import install_command, is_root, on_macos
from hoarding.grader.sandbox.view import SYSTEM_LINKS, View, open_to_all

KINDS = ("bubblewrap", "landlock", "user", "none")
GUARDS = {
    "files": "can't read expected output or other students' work",
    "home": "can't read your home folder",
    "engine": "can't read or run the grader's own engine",
    "environment": "can't read your environment variables",
    "writes": "can't write outside its scratch folder",
    "network": "can't reach the network",
    "signals": "can't signal other processes",
    "memory": "can't fill the memory",
    "disk": "can't fill the disk",
    "processes": "can't start processes without end, or leave one behind",
    "time": "can't run for ever",
    "not_root": "does not run as root",
    "fixed_addresses": "has the same addresses in each run, so that memory errors repeat",
}
INSIDE = Path("/box")
"""Where a box lies under bubblewrap."""

_next_user = itertools.count(int.from_bytes(os.urandom(4), "big"))


@dataclass(frozen=True)
class Abilities:
    """What the kernel offers. `landlock` is the version of its interface, or 0."""

    landlock: int
    seccomp: bool
    fixed_addresses: bool
    measures: bool


def find_abilities(runner: Path) -> Abilities:
    try:
        answer = subprocess.run([runner, "abilities"], capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError) as error:
        raise GraderFault(f"The sandbox's runner does not start: {error}") from error
    landlock, *others = map(int, answer.split())
    return Abilities(landlock, *map(bool, others))


def spare_user() -> int:
    """For root: an id that nobody has, so that each runner's files, signals and count of processes are its own."""
    for first, count in ((1_900_000_000, 100_000_000), (60_578, 600)):  # ranges that systemd leaves alone
        if all(_is_mapped(first, count, Path("/proc/self", name)) for name in ("uid_map", "gid_map")):
            return first + next(_next_user) % count
    return 65534


def _is_mapped(first: int, count: int, table: Path) -> bool:
    try:
        rows = [[int(word) for word in line.split()] for line in table.read_text().splitlines()]
    except OSError:
        return first + count < 65534
    return any(start <= first and first + count <= start + length for start, _, length in rows)


def namespaces_count_tasks() -> bool:
    """Since Linux 5.14 the limit on processes counts within a user namespace."""
    return [int(number) for number in re.findall(r"\d+", os.uname().release)[:2]] >= [5, 14]


def bubblewrap_command(bwrap: str, view: View, runner: Path, programs: Path, scratch: Path | None) -> list[str]:
    """With no `scratch` to share, the runner mounts a fresh one for each job."""
    command = [bwrap, "--unshare-all", "--unshare-user", "--uid", "1000", "--gid", "1000", "--hostname", "sandbox"]
    for path in view.readable:
        command += ["--ro-bind", str(path), str(path)]
    for link in filter(os.path.islink, SYSTEM_LINKS):
        command += ["--symlink", os.readlink(link), link]
    for path in view.hidden:
        if is_root() and not open_to_all(path.parent):
            continue  # out of the job's reach already, and out of bubblewrap's
        hole = str(path)
        command += ["--tmpfs", hole, "--remount-ro", hole] if path.is_dir() else ["--ro-bind", "/dev/null", hole]
    work = str(INSIDE / "work")
    command += ["--bind", str(scratch), work] if scratch else ["--dir", work]
    command += ["--ro-bind", str(programs), str(INSIDE / "bin"), "--ro-bind", str(runner), "/runner"]
    command += ["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev", "--remount-ro", "/"]
    return [*command, "--as-pid-1", "/runner"]


def guards_of(kind: str, abilities: Abilities) -> dict[str, bool]:
    namespaces, contained = kind == "bubblewrap", kind != "none"
    walled = kind in ("bubblewrap", "landlock")
    own_user = contained and is_root()
    filtered = contained and abilities.seccomp
    writes = namespaces or (walled and (filtered or own_user))
    return {
        "files": walled,
        "home": walled or (own_user and not open_to_all(Path(os.path.expanduser("~")))),
        "engine": walled or (own_user and not open_to_all(installation.FOLDER)),
        "environment": contained,
        "writes": writes,
        "network": namespaces or filtered,
        "signals": namespaces or own_user or filtered or (walled and abilities.landlock >= 6),
        "memory": writes and filtered and abilities.measures,  # else files in /dev/shm could fill it
        "disk": writes and filtered,
        "processes": namespaces or (filtered and abilities.measures),
        "time": True,
        "not_root": own_user or not is_root(),
        "fixed_addresses": abilities.fixed_addresses,
    }


def advice_for(kind: str, guards: dict[str, bool], obstacles: dict[str, str]) -> str:
    """What is missing, and how to get it. `obstacles` says why each better kind was passed over."""
    missing = ", ".join(name for name, held in guards.items() if not held)
    lines = ["There is no sandbox: a submission can do whatever you can."] if kind == "none" else []
    if missing:
        lines.append(f"Guards not in force: {missing}.")
    if on_macos():
        return "\n".join([*lines, "macOS has no sandbox for this. Grade other people's work on Linux."])
    if kind != "bubblewrap" and not obstacles:
        lines.append("HOARDING_SANDBOX chose this kind of sandbox. Unset it to get the best that there is.")
    lines += [obstacles[name] for name in KINDS if name in obstacles]
    if not guards["fixed_addresses"]:
        lines.append("Memory errors may not repeat. In Docker, allow personality(0x40000) in the seccomp profile.")
    return "\n".join(lines)


def explain_obstacle(kind: str, complaint: str | None) -> str:
    """`complaint` is from a trial run; None where the kind is not there to be tried."""
    if kind == "bubblewrap" and complaint is None:
        return f"bubblewrap is not installed. Install it with: {install_command('bubblewrap')}"
    if kind == "bubblewrap":
        return (
            f"bubblewrap can't run here ({complaint}). It needs user namespaces. On Ubuntu 24.04 an administrator "
            "allows them with `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`; Docker allows them with "
            "`--security-opt seccomp=unconfined --security-opt systempaths=unconfined`."
        )
    reason = f" ({complaint})" if complaint else ""
    if kind == "landlock":
        return f"Landlock is not available{reason}. It needs Linux 5.13 or later, with `landlock` in the `lsm=` list."
    return f"Submissions can't be run as a separate user{reason}. That needs root."
