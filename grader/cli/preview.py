"""After an edit, plays the games of the last findings before any other, for an early word on whether it worked."""

from collections.abc import Iterator

from hoarding.grader.assignment import Options
from hoarding.grader.judge import saved_game
from hoarding.grader.judge.playback import play_back
from hoarding.grader.program import Program
from hoarding.reports.document import Finding
from hoarding.reports.screen import game_of

_MOST_GAMES = 5


def previews(findings: list[Finding], program: Program, options: Options) -> Iterator[str]:
    """`program` must not be the one that is then graded, whose time limits depend on its earlier runs."""
    for finding, text in [(one, text) for one in findings if (text := game_of(one))][:_MOST_GAMES]:
        game = saved_game.read_game(text, saved_game.FILE, options.dialect)
        playback = play_back(game, program, options)
        if not playback.difference:
            verdict = "Its game is right now"
        elif game.focus and playback.steps[-1]["label"] == game.focus.label:
            verdict = "Still differs there"
        else:
            verdict = "Differs elsewhere now"
        yield f"{verdict}: {finding['title']}"
