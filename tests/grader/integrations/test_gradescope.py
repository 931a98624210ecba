import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from hoarding.grader.integrations.gradescope import autograder

DUE = "2027-02-03T23:59:00.000000-08:00"
HALF_A_SECOND = "#include <sys/syscall.h>\n#include <unistd.h>\nlong span[] = {0, 500000000};\n"


@pytest.fixture(scope="module")
def bundle(hoarding, suite, tmp_path_factory):
    """Its suite shared a folder with a solution, and is gone."""
    folder = tmp_path_factory.mktemp("bundle")
    copy = shutil.copytree(suite, folder / "suite")
    (copy / "solution.cpp").write_text("int the_answer;")
    (copy / "policy.yaml").write_text("points: 50\nlate_per_day: 5\nroster: roster.csv\n")
    (copy / "roster.csv").write_text("Name\nOnthe Roster\n")
    result = hoarding("package", "gradescope", "--suite", copy, "--policy", copy / "policy.yaml", "--out", folder)
    assert result.exit_code == 0, result.output
    shutil.rmtree(copy)
    return folder / "autograder.zip"


def unpack(bundle, root):
    zipfile.ZipFile(bundle).extractall(root / "source")
    Path(shutil.copy(root / "source" / "run_autograder", root)).chmod(0o755)
    (root / "results").mkdir()
    return root


@pytest.fixture
def root(bundle, tmp_path):
    return unpack(bundle, tmp_path)


def autograde(root, metadata=None, status=0, within=(), says=""):
    if metadata:
        (root / "submission_metadata.json").write_text(json.dumps(metadata))
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    env = {"PATH": path, "AUTOGRADER_ROOT": str(root), "HOARDING_CACHE_DIR": os.environ["HOARDING_CACHE_DIR"]}
    run = subprocess.run([*within, "./run_autograder"], cwd=root, env=env, capture_output=True, text=True)
    assert run.returncode == status, run.stdout + run.stderr
    assert says in run.stderr
    return json.loads((root / "results" / "results.json").read_text())


def test_the_zip_has_its_scripts_at_the_root_and_no_solution(bundle):
    archive = zipfile.ZipFile(bundle)
    for name in ("setup.sh", "run_autograder"):
        assert archive.getinfo(name).external_attr >> 16 & 0o111
        assert subprocess.run(["bash", "-n"], input=archive.read(name)).returncode == 0
    assert not [
        name for name in archive.namelist() if name.endswith((".cpp", ".pyc", ".pickle")) or "examples/" in name
    ]
    assert json.loads(archive.read("rubric.json"))["format"] == 1
    assert not any(b"Onthe Roster" in archive.read(name) for name in archive.namelist())
    requirements = archive.read("requirements.txt")
    assert b"click" in requirements and b"hoarding" not in requirements and b"pytest" not in requirements


def test_it_grades_and_tells_nothing_of_hidden_scenarios(root, project):
    project(root / "submission" / "My Game", "wrong")
    results = autograde(root, {"created_at": DUE, "assignment": {"due_date": DUE}, "users": []})
    assert results["score"] == 12.5
    assert "Zebedee" not in json.dumps(results) and "A purchase" not in json.dumps(results)
    assert (root / "source").stat().st_mode & 0o077 == (root / "results").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(("own", "score"), [(None, 40), ({"due_date": "2027-02-05T00:00:00.000000Z"}, 45)])
def test_lateness_runs_from_the_students_own_due_date(root, project, own, score):
    project(root / "submission")
    user = {"name": "Mina Okoro", "email": "mina@example.edu", "sid": None, "assignment": own}
    metadata = {"created_at": "2027-02-05T09:00:00.123456-08:00", "assignment": {"due_date": DUE}, "users": [user]}
    (root / "submission_metadata.json").write_text(json.dumps(metadata))
    autograder.main(root)
    assert json.loads((root / "results" / "results.json").read_text())["score"] == score


def test_built_in_scenarios_are_still_named_by_id_on_the_other_machine(hoarding, project, tmp_path):
    assert hoarding("package", "gradescope", "--suite", "rent/three-houses", "-o", tmp_path).exit_code == 0
    root = unpack(tmp_path / "autograder.zip", tmp_path)
    project(root / "submission")
    assert "hoarding run rent/three-houses" in json.dumps(autograde(root))


def test_a_damaged_upload_is_explained(root):
    (root / "submission").mkdir()
    (root / "submission" / "game.zip").write_bytes(b"PK\x03\x04 cut short")
    autograder.main(root)
    assert "damaged" in json.loads((root / "results" / "results.json").read_text())["output"]


def test_it_runs_its_own_code_and_a_fault_there_is_nobodys_zero(root, project):
    project(root / "submission")
    (root / "source" / "lib" / "hoarding" / "grader" / "scoring.py").write_text("raise RuntimeError")
    assert "score" not in autograde(root, status=1)


def test_it_replaces_only_a_bundle(hoarding, suite, bundle, tmp_path):
    shutil.copy(bundle, tmp_path / "ours.zip")
    assert hoarding("package", "gradescope", "--suite", suite, "-o", tmp_path / "ours.zip").exit_code == 0
    assert b"Points: 100" in zipfile.ZipFile(tmp_path / "ours.zip").read("about.txt")
    (tmp_path / "theirs.zip").write_text("mine")
    assert hoarding("package", "gradescope", "--suite", suite, "-o", tmp_path / "theirs.zip").exit_code == 2
    assert (tmp_path / "theirs.zip").read_text() == "mine"


def old_gvisor(folder, *flags):
    if os.getuid() or sys.platform != "linux":
        pytest.skip("needs root on Linux")
    subprocess.run(["gcc", *flags, Path(__file__).with_name("old_gvisor.c"), "-o", folder / "gvisor"], check=True)
    return [folder / "gvisor"]


@pytest.mark.slow
def test_under_an_older_gvisor_the_submission_runs_as_an_unprivileged_user(root, project):
    project(root / "submission", makefile="hoarding.out:\n\ttest `id -u` != 0\n\tg++ main.cpp -o $@\n")
    assert autograde(root, within=old_gvisor(root))["score"] == 50


@pytest.mark.slow
def test_where_there_is_only_root_it_refuses(root, project):
    project(root / "submission", makefile=f"hoarding.out:\n\ttouch {root}/ran\n")
    assert "score" not in autograde(root, status=1, within=old_gvisor(root, "-DONE_USER"), says="never run as root")
    assert not (root / "ran").exists()


@pytest.mark.slow
def test_the_policys_time_limit_travels_in_the_bundle(hoarding, suite, tmp_path):
    (tmp_path / "policy.yaml").write_text("time_limit: 0.1\n")
    hoarding(
        "package", "gradescope", "--suite", suite / "rent.yaml", "--policy", tmp_path / "policy.yaml", "--out", tmp_path
    )
    root = unpack(tmp_path / "autograder.zip", tmp_path)
    (root / "submission").mkdir()
    (root / "submission" / "main.cpp").write_text(f"{HALF_A_SECOND}int main() {{ syscall(SYS_nanosleep, span, 0); }}")
    autograder.main(root)
    assert "0.1 s of CPU time" in (root / "results" / "results.json").read_text()
