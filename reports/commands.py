"""Makes the commands in a result work where there has been no check, from which `run` would take its options."""

from hoarding.reports.document import Submission, SuiteSummary


def run_flags(dialect: str, exact: bool) -> str:
    return " --dialect course" * (dialect == "course") + " --exact" * exact


def standalone(submission: Submission, suite: SuiteSummary) -> Submission:
    """A copy in which each `hoarding run` has the options that the suite was graded with."""
    flags = run_flags(suite["dialect"], suite["exact"])

    def whole(command: str) -> str:
        return command + flags if command.startswith("hoarding run ") else command

    return {
        **submission,
        "scenarios": [{**one, "command": whole(one["command"])} for one in submission["scenarios"]],
        "findings": [
            {**one, "example": {**example, "command": whole(example["command"])}}
            if (example := one["example"])
            else one
            for one in submission["findings"]
        ],
    }
