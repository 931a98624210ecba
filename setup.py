"""Installs the four folders at the top of the repository as subpackages of `hoarding`."""

import tempfile

from setuptools import find_packages, setup

FOLDERS = ("engine", "scenarios", "grader", "reports")

# A build folder that stayed would carry files that were since deleted, such as a retired scenario, into the next wheel.
with tempfile.TemporaryDirectory() as build_folder:
    setup(
        packages=["hoarding", *(f"hoarding.{name}" for name in find_packages(include=[f"{top}*" for top in FOLDERS]))],
        package_dir={"hoarding": "hoarding", **{f"hoarding.{top}": top for top in FOLDERS}},
        options={"build": {"build_base": build_folder}},
    )
