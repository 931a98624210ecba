import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

GUIDE = Path(__file__).parents[2] / "docs/authors.md"


@pytest.mark.slow
def test_the_five_minute_guide_runs_as_written(tmp_path):
    steps = GUIDE.read_text(encoding="utf-8").partition("\n## Commands")[0]
    script = "".join(re.findall(r"(?ms)^```sh\n(.*?)^```", steps))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["sh", "-ec", script], cwd=tmp_path, env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    for shown in re.findall(r"(?ms)^```text\n(.*?)^```", steps):
        assert all(line in done.stdout for line in shown.splitlines()), done.stdout
    assert (tmp_path / "audit.html").is_file()
