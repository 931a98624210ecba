"""The machine's compiler and other tools, and the grader's own small C programs."""

import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from hoarding.errors import InputError
from hoarding.grader.cache import Cache
from hoarding.grader.program import GraderFault
from hoarding.grader.store import key_of
from hoarding.grader.temporary import require_room, temporary_folder
from hoarding.textfile import decode_output

WSL_STEPS = (
    "In PowerShell run `wsl --install`, restart, and open Ubuntu. There run "
    "`sudo apt-get update && sudo apt-get install -y g++ make bubblewrap pipx`, install this grader again, "
    "and use it from that window."
)
_INSTALLERS = {
    "apt-get": ("sudo apt-get update && sudo apt-get install -y {}", "g++"),
    "dnf": ("sudo dnf install -y {}", "gcc-c++"),
    "zypper": ("sudo zypper install -y {}", "gcc-c++"),
    "pacman": ("sudo pacman -S {}", "gcc"),
    "apk": ("sudo apk add {}", "g++"),
}
_CHANCE = Path(__file__).parent / "native" / "chance.h"
_compiling = threading.Lock()


def on_macos() -> bool:
    return sys.platform == "darwin"


def install_command(package: str) -> str:
    """What to type to get `g++`, `make`, `bubblewrap` or `ccache` on this machine."""
    if on_macos():
        return "brew install ccache" if package == "ccache" else "xcode-select --install"
    manager = next((name for name in _INSTALLERS if shutil.which(name, path="/usr/bin:/bin:/sbin")), "apt-get")
    command, compiler = _INSTALLERS[manager]
    command = command.format(compiler if package == "g++" else package)
    return command.replace("sudo ", "") if is_root() else command


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def find_tool(name: str) -> str | None:
    """The tool on the PATH, passing over ccache's stand-ins and folders that depend on where we are."""
    for folder in filter(os.path.isabs, os.get_exec_path()):
        found = shutil.which(name, path=folder)
        if found and (name == "ccache" or Path(found).resolve().name != "ccache"):
            return found
    return None


def require_tool(name: str) -> str:
    if sys.platform == "win32":
        raise InputError("Programs can't be built or run on Windows itself; use WSL.", remedy=WSL_STEPS)
    if found := find_tool(name):
        return found
    raise InputError(f"{name} is not installed.", remedy=f"Install it with: {install_command(name)}")


def compiler_stamp() -> str:
    """Changes when the compiler does, and costs no process."""
    path = os.path.realpath(require_tool("g++"))
    status = os.stat(path)
    return f"{path} {status.st_size} {status.st_mtime_ns} {os.uname().machine}"


def compiler_version() -> str:
    """The first line of `g++ --version`."""
    return _version(require_tool("g++"))


@cache
def _version(compiler: str) -> str:
    done = subprocess.run([compiler, "--version"], capture_output=True, env={**os.environ, "LC_ALL": "C"})
    if done.returncode:  # macOS has a g++ that only offers to install one
        raise InputError("g++ does not run.", remedy=f"Install it with: {install_command('g++')}")
    return decode_output(done.stdout).partition("\n")[0].strip()


def native_program(source: Path, *flags: str) -> bytes:
    """One of our C programs, which may include the headers beside it."""
    files = {path.name: path.read_bytes() for path in [source, *sorted(source.parent.glob("*.h"))]}
    return _compiled(files, flags)


def native_library(source: str, *, first: bool = False) -> bytes:
    """A library to preload. The source is the grader's own, so it is compiled outside the sandbox.

    It may include `chance.h`. With `first`, it starts before every other library, libc included.
    """
    elsewhere = ["-Wl,--as-needed", "-ldl", *(["-Wl,-z,initfirst"] if first else [])]
    flags = ["-undefined", "dynamic_lookup"] if on_macos() else elsewhere
    files = {"library.c": source.encode(), _CHANCE.name: _CHANCE.read_bytes()}
    return _compiled(files, ("-shared", "-fPIC", "-fno-stack-protector", "-O1", *flags))


_known: dict[str, bytes] = {}


def _compiled(files: Mapping[str, bytes], flags: tuple[str, ...]) -> bytes:
    key = key_of(compiler_stamp(), flags, files)
    with _compiling:
        if key not in _known:
            binaries = Cache("tools")
            if not (binary := binaries.read(key)):
                binaries.write(key, binary := _compile(files, flags))
            _known[key] = binary
        return _known[key]


def _compile(files: Mapping[str, bytes], flags: tuple[str, ...]) -> bytes:
    compiler_version()
    compiler = require_tool("g++")
    # gcc links no C++ library, which would slow each start.
    driver = shutil.which("gcc", path=os.path.dirname(compiler)) or compiler
    with temporary_folder() as folder:
        for name, content in files.items():
            (folder / name).write_bytes(content)
        command = [driver, "-x", "c", next(iter(files)), "-o", "binary", "-w", "-pipe", *flags]
        done = subprocess.run(command, cwd=folder, capture_output=True, stdin=subprocess.DEVNULL)
        if done.returncode:
            require_room(folder.parent)
            raise GraderFault(f"The grader's own C code did not compile: {decode_output(done.stderr)[:2000]}")
        return (folder / "binary").read_bytes()
