"""The wheel, as a user installs it. Its dependencies are those of this environment."""

import ast
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections import Counter
from pathlib import Path

import pytest

from hoarding.grader.installation import own_files

ROOT = Path(__file__).parent.parent
PACKAGES = ("engine", "scenarios", "grader", "reports")

# The installation is put among the system's folders, as in /usr/lib, where a job may read everything else.
READ_FROM_A_SANDBOX = """
import sys
from pathlib import Path
from hoarding.grader.build import prebuilt
from hoarding.grader.program import Run
from hoarding.grader.sandbox import open_sandbox, view

view._SYSTEM += (sys.argv[1],)
Path("cat.sh").write_text('#!/bin/sh\\ncat "$@"\\n')
with open_sandbox(1) as sandbox, prebuilt(Path("cat.sh"), sandbox) as built:
    print(built.program.run([Run(args=tuple(sys.argv[2:]))])[0].text if sandbox.guards["files"] else "no sandbox")
"""


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """An sdist of a copy of the checkout, and the wheel that is built from that."""
    folder = tmp_path_factory.mktemp("dist")
    copy = shutil.copytree(ROOT, folder / "source", ignore=shutil.ignore_patterns(".*", "*.egg-info", "lint", "*venv"))
    subprocess.run(
        [sys.executable, "-m", "build", "--no-isolation", "-o", folder, copy], check=True, capture_output=True
    )
    return folder


@pytest.fixture(scope="module")
def wheel(dist):
    with zipfile.ZipFile(next(dist.glob("*.whl"))) as archive:
        yield archive


@pytest.fixture(scope="module")
def site(wheel):
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        os.chmod(folder, 0o755)
        wheel.extractall(folder)
        yield Path(folder)


def python(site, folder, *args):
    env = os.environ | {"PYTHONPATH": str(site)}
    return subprocess.run([sys.executable, *map(str, args)], cwd=folder, env=env, capture_output=True, text=True)


def test_the_wheel_holds_every_file_of_the_four_folders_and_only_the_one_root(wheel):
    names = {name for name in wheel.namelist() if ".dist-info/" not in name}
    sources = (path for top in ("hoarding", *PACKAGES) for path in (ROOT / top).rglob("[!.]*") if path.is_file())
    wanted = {path.relative_to(ROOT).as_posix() for path in sources if path.suffix != ".pyc"}
    assert names == {f"hoarding/{name.removeprefix('hoarding/')}" for name in wanted} == set(own_files())


def test_the_sdist_holds_no_solution(dist):
    with tarfile.open(next(dist.glob("*.tar.gz"))) as archive:
        assert [name for name in archive.getnames() if name.endswith(".cpp") or "/examples" in name] == []


def test_it_works_beside_packages_that_are_named_like_its_own(site, tmp_path):
    for name in PACKAGES:
        (tmp_path / name).mkdir()
        (tmp_path / name / "__init__.py").write_text(
            "raise ImportError('a package of the user')" * (name != "scenarios")
        )
    (tmp_path / "hoarding").mkdir()
    (tmp_path / "hoarding" / "main.cpp").write_text("int main() {}")
    assert python(site, tmp_path, "-m", "hoarding", "scenario", "new", "scenarios/first.yaml").returncode == 0
    assert (site / "hoarding").as_uri() in (tmp_path / "scenarios/first.yaml").read_text()
    checked = python(site, tmp_path, "-m", "hoarding", "check", "hoarding", "--only", "rent", "--html", "page.html")
    assert (checked.returncode, "Score: 0 / 100" in checked.stdout) == (1, True), checked.stderr
    tested = python(site, tmp_path, "-m", "pytest", "scenarios", "--hoarding-program", "hoarding")
    assert (tested.returncode, "= 1 failed in" in tested.stdout) == (1, True), tested.stdout


@pytest.mark.parametrize("layout", ["wheel", "checkout"])
def test_a_submission_cannot_read_the_engine_where_it_can_read_its_neighbours(site, tmp_path, layout):
    neighbour = site / "neighbour.txt"
    neighbour.write_text("readable")
    top = site / "hoarding"
    if layout == "checkout":
        top = shutil.copytree(top, site / "checkout", ignore=shutil.ignore_patterns("suites"))
        (top / "hoarding").mkdir()
        for path in top.glob("*.py"):
            path.rename(top / "hoarding" / path.name)
        for name in PACKAGES:
            (top / "hoarding" / name).symlink_to(top / name)
    secrets = [top / "engine/rulebook.py", top / "scenarios/boards/harbour.yaml", top / "grader/scoring.py"]
    assert all(path.is_file() for path in secrets)
    read = python(site if layout == "wheel" else top, tmp_path, "-c", READ_FROM_A_SANDBOX, site, neighbour, *secrets)
    if read.stdout == "no sandbox\n":
        pytest.skip("no sandbox here")
    assert read.stdout == "readable\n", read.stderr


def test_every_command_loads_without_what_windows_lacks_and_without_the_heavy_libraries():
    code = (
        "import sys\n"
        "sys.modules.update(dict.fromkeys(['fcntl', 'resource', 'pwd', 'grp', 'termios', 'distributed']))\n"
        "from hoarding.grader.cli.main import main\n"
        "commands = [main.get_command(None, name) for name in main.list_commands(None)]\n"
        "print(len(commands), {'babel', 'chardet', 'coverage', 'deepdiff', 'jinja2', 'py7zr'} & set(sys.modules))"
    )
    # Under `make coverage`, these variables would load coverage into the child.
    unmeasured = {name: value for name, value in os.environ.items() if not name.startswith("COVERAGE_")}
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, env=unmeasured)
    assert done.stdout == "14 set()\n", done.stderr


def test_no_class_name_is_used_twice():
    trees = (ast.parse(Path(path).read_bytes()) for name, path in own_files().items() if name.endswith(".py"))
    names = Counter(
        node.name.lstrip("_") for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []
