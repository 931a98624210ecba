#!/usr/bin/env bash
# Runs once, when Gradescope builds the image.
set -euo pipefail
source="$(cd "$(dirname "$0")" && pwd)"
[ -d "$source/lib" ] || source=/autograder/source

if ! { command -v g++ && command -v make && python3 -c 'import ensurepip'; } >/dev/null 2>&1; then
    export DEBIAN_FRONTEND=noninteractive
    apt-get update
    apt-get install -y --no-install-recommends g++ make python3-venv
fi
if ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 10))'; then
    echo "This autograder needs Python 3.10 or later. Choose Ubuntu 22.04 or later as the base image." >&2
    exit 1
fi

# Gradescope's own harness runs on the system's Python, which therefore stays as it is.
python3 -m venv "$source/venv"
"$source/venv/bin/python" -m pip install --quiet --disable-pip-version-check -r "$source/requirements.txt"
"$source/venv/bin/python" -m compileall -q "$source/lib"
