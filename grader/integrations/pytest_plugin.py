"""`pytest scenarios/ --hoarding-program ./hoarding.out` runs each scenario file as a test.

Every pytest run in the environment imports this module, so it does nothing more until its option is given.
"""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("hoarding", "Hoarding scenarios")
    group.addoption(
        "--hoarding-program",
        metavar="PATH",
        help="Run each scenario file as a test of this executable, or of the project in this folder.",
    )
    group.addoption("--hoarding-dialect", choices=("handout", "course"), default="handout", help="Whose rules hold.")
    group.addoption("--hoarding-exact", action="store_true", help="Compare the output byte for byte.")


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("hoarding_program") is not None:
        config.pluginmanager.import_plugin("hoarding.grader.integrations.pytest_items")
