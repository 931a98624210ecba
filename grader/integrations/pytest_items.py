"""Scenario files as pytest's tests. One fails wherever `hoarding check --suite FILE` would not give full marks.

One that is not reached is skipped, and still fails the session: the mistake in its way must not pass in CI.
"""

from collections.abc import Iterator
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from hoarding.errors import InputError
from hoarding.grader.build import Built
from hoarding.grader.grading.examiner import default_jobs, outcome_of
from hoarding.grader.grading.rubric import Rubric, load_rubric
from hoarding.grader.grading.submission import build_target
from hoarding.grader.judge.assignment import Hoarding
from hoarding.grader.sandbox import Sandbox, open_sandbox
from hoarding.reports.commands import standalone
from hoarding.reports.labels import one_line
from hoarding.reports.plain import finding_lines, indent
from hoarding.reports.privacy import for_student
from hoarding.reports.terminal import summary
from hoarding.reports.text import visible
from hoarding.scenarios.suite import scenario_files


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(ScenarioPlugin(config))


class ScenarioPlugin:
    """Builds the program once, when the first test needs it."""

    def __init__(self, config: pytest.Config) -> None:
        self._target = config.invocation_params.dir / config.getoption("hoarding_program")
        if not self._target.exists():
            raise pytest.UsageError(f"--hoarding-program: {self._target} does not exist. Build it, or name its folder.")
        self._config = config
        self._scenarios: set[Path] = set()
        self._in_the_way: dict[str, str] = {}
        self._cleanup = ExitStack()
        config.add_cleanup(self._cleanup.close)

    def pytest_sessionstart(self) -> None:
        """The files are those that `check --suite` would take: no boards, policies or suite files."""
        for argument in self._config.args:
            path = (self._config.invocation_params.dir / argument.partition("::")[0]).resolve()
            files = scenario_files(path).values() if path.is_dir() else [path]
            self._scenarios.update(file.resolve() for file in files if _is_scenario(file))

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        if file_path.resolve() in self._scenarios:
            return ScenarioFile.from_parent(parent, path=file_path, plugin=self)
        return None

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._in_the_way and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._in_the_way:
            terminalreporter.section("mistakes that kept scenarios from being reached", red=True)
            terminalreporter.write_line("\n\n".join(self._in_the_way.values()))
        if "_sandbox" in vars(self) and not self._sandbox.contained:
            terminalreporter.write_line(self._sandbox.advice)

    def rubric(self, path: Path) -> Rubric:
        option = self._config.getoption
        return load_rubric(str(path), dialect=option("hoarding_dialect"), exact=option("hoarding_exact"))

    @cached_property
    def _sandbox(self) -> Sandbox:
        return self._cleanup.enter_context(open_sandbox(default_jobs()))

    @cached_property
    def _built(self) -> Built:
        return self._cleanup.enter_context(
            build_target(self._target, Hoarding.executable, self._sandbox, use_cache=True)
        )

    def shortfall(self, rubric: Rubric) -> str | None:
        """What the program got wrong, if anything. It skips the test of a scenario that was not reached."""
        outcome = outcome_of(self._built, rubric.assignment.examine, self._sandbox)
        record = rubric.graded(self._target.name, "", [], outcome)
        results = rubric.results("", outcome["guards"], [record])
        shown = standalone(for_student(record), results["suite"])
        finding = next((each for each in shown["findings"] if each["id"] == shown["scenarios"][0]["behind"]), None)
        if finding and finding["topic"] != "setup":  # a program that does not build or start fails every test
            title = one_line(finding["title"])
            self._in_the_way.setdefault(title, "\n".join([title, *indent(finding_lines(finding, shown))]))
            pytest.skip(f"Not reached: {title}")
        if record["score"] == record["max_score"]:
            return None
        return summary(results, record, colour=False)


def _is_scenario(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and path.stem not in ("suite", "policy")


class ScenarioFile(pytest.File):
    def __init__(self, *, plugin: ScenarioPlugin, **keywords: Any) -> None:
        super().__init__(**keywords)
        self._plugin = plugin

    def collect(self) -> Iterator[pytest.Item]:
        yield ScenarioTest.from_parent(self, name=self.path.stem, plugin=self._plugin)


class ScenarioTest(pytest.Item):
    """A bad file or program is an error in set-up, so it is told from a wrong game, and stops no other test."""

    def __init__(self, *, plugin: ScenarioPlugin, **keywords: Any) -> None:
        super().__init__(**keywords)
        self._plugin = plugin

    def setup(self) -> None:
        try:
            self._shortfall = self._plugin.shortfall(self._plugin.rubric(self.path))
        except InputError as error:
            raise pytest.fail.Exception(visible(str(error)), pytrace=False) from None

    def runtest(self) -> None:
        if self._shortfall:
            pytest.fail(self._shortfall, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
