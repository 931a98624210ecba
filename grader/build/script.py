"""Finds the interpreter of a script, and makes it runnable in the sandbox. Nothing is run to find out."""

import os
import re
import shutil
import sys
from pathlib import Path

from hoarding.errors import InputError
from hoarding.grader.build.project import NATIVE_MARKS
from hoarding.grader.installation import IMPORT_ROOT
from hoarding.grader.sandbox.executable import Interpreter
from hoarding.grader.sandbox.pool import Box
from hoarding.grader.sandbox.view import open_to_all


def find_interpreter(script: Path, first_line: bytes, box: Box) -> Interpreter:
    words = os.fsdecode(first_line[2:]).split()
    if words and os.path.basename(words[0]) == "env":
        words = [word for word in words[1:] if word != "-S"]
    found = _locate(words[0]) if words else None
    if found is None:
        problem = f"Its interpreter, {words[0] if words else 'after #!'}, is not there."
        raise InputError(problem, file=script, remedy="Correct its first line.")
    real = found.resolve()
    if re.fullmatch(r"(python|pypy)[\d.]*t?", real.name):
        return _python(found, words[1:], box)
    program = found if box.can_read(found.parent) and box.can_read(real) else _reach(real, box)
    return Interpreter((str(program), *words[1:]), slow_start=not real.name.endswith(("sh", "busybox")))


def _locate(name: str) -> Path | None:
    """Passes over stand-ins such as pyenv's, which are scripts that need the user's home."""
    folders = [*os.get_exec_path(), os.path.join(sys.base_prefix, "bin")]
    candidates = [Path(name)] if "/" in name else []
    if not candidates or candidates[0].is_file():
        candidates += [Path(folder, os.path.basename(name)) for folder in folders]
    for path in candidates:
        if path.is_file() and os.access(path, os.R_OK | os.X_OK):
            with path.open("rb") as file:
                if file.read(4).startswith(NATIVE_MARKS):
                    return path.absolute()
    return None


def _python(program: Path, options: list[str], box: Box) -> Interpreter:
    """Runs the base interpreter, with a virtual environment's packages on its path."""
    real, env = program.resolve(), {"PYTHONDONTWRITEBYTECODE": "1", "PYTHONHASHSEED": "0"}
    environment = program.parent.parent
    packages = []
    if (environment / "pyvenv.cfg").is_file():
        packages = [path.resolve() for path in environment.glob("lib/*/site-packages")]
        home = re.search(r"^home *= *(.*)", os.fsdecode((environment / "pyvenv.cfg").read_bytes()), re.M)
        if home and not program.is_symlink():
            real = Path(home[1].strip(), program.name).resolve()
    if not box.can_read(real):
        library = real.parent.parent / "lib"
        unwanted = ("site-packages",) if packages else ()
        real = _reach(real, box)
        env["LD_LIBRARY_PATH"] = str(_reach(library, box, "test", "*.a", "*.opt-?.pyc", *unwanted))
        env["PYTHONHOME"] = os.path.dirname(env["LD_LIBRARY_PATH"])
    if packages:
        env["PYTHONPATH"] = ":".join(str(_reach(path, box)) for path in packages)
    return Interpreter((str(real), *options), env, slow_start=True)


def _reach(path: Path, box: Box, *unwanted: str) -> Path:
    """Where a run finds it. What a separate user could not get at, in root's home, is mirrored into the box."""
    if not box.sandbox.changes_user or open_to_all(path):
        box.readable += (path,)
        return path
    relative = Path("mirror", *path.parts[1:])
    target = box.programs / relative
    target.parent.mkdir(parents=True, exist_ok=True)
    if path.is_dir():
        ignore = shutil.ignore_patterns(*unwanted)
        shutil.copytree(
            path,
            target,
            symlinks=True,
            copy_function=_link,
            dirs_exist_ok=True,
            ignore=lambda folder, names: {
                *ignore(folder, names),
                *([IMPORT_ROOT] if folder.endswith("-packages") else ()),
            },
        )
    else:
        _link(str(path), str(target))
    for folder in relative.parents:
        (box.programs / folder).chmod(0o755)
    return box.inside(box.programs) / relative


def _link(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)
