"""`hoarding play`: a correct hoarding.out."""

import os
import sys
from collections.abc import Iterator

import click

from hoarding.engine import dice
from hoarding.engine.dialects import mistakes_of, rulebook
from hoarding.engine.formats.board import parse_board
from hoarding.engine.formats.dice import parse_dice
from hoarding.engine.formats.rules import parse_rules
from hoarding.engine.game import Game
from hoarding.engine.questions import Answer, IllegalAnswer, Question
from hoarding.engine.wording import DIALECTS, render
from hoarding.errors import InputError
from hoarding.textfile import decode_output, read_text


def _typed_words() -> Iterator[str]:
    for line in sys.stdin.buffer:
        for word in line.removeprefix(b"\xef\xbb\xbf").split():
            yield decode_output(word)


def _show(text: str) -> None:
    # As bytes, so that the output is the same on every platform and in every locale.
    sys.stdout.buffer.write(text.encode("utf-8", "surrogateescape"))


def _ask(question: Question, prompt: str, words: Iterator[str]) -> Answer:
    while True:
        sys.stdout.buffer.flush()
        word = next(words, None)
        if word is None:
            click.echo(err=True)
            raise InputError("The input ended before the game did.", remedy=f"It was waiting at {prompt.strip()!r}.")
        try:
            return question.parse(word)
        except IllegalAnswer as hint:
            click.echo(f"{word[:40]!r} is not an answer here. {hint}", err=True)
            _show(prompt)


@click.command()
@click.argument("rules")
@click.argument("board")
@click.argument("random", required=False)
@click.option("--seed", type=int, help="Roll the dice from this seed, in place of a RANDOM file.")
@click.option("--dialect", type=click.Choice(DIALECTS), default="handout", show_default=True)
def play(rules: str, board: str, random: str | None, seed: int | None, dialect: str) -> None:
    """Be a correct hoarding.out: play a game with these RULES, BOARD and RANDOM numbers."""
    if random is not None and seed is not None:
        raise click.UsageError("Give a RANDOM file or --seed, not both.")
    book = rulebook(parse_rules(read_text(rules), rules), parse_board(read_text(board), board), mistakes_of(dialect))
    if random is not None:
        numbers = dice.listed(parse_dice(read_text(random), random))
    else:
        if seed is None:
            seed = int.from_bytes(os.urandom(3), "big")
            click.echo(f"For the same dice again, add --seed {seed}", err=True)
        numbers = dice.seeded(seed)
    game = Game(book, numbers)
    events, words = game.play(), _typed_words()
    answer: Answer | None = None
    try:
        while True:
            event = events.send(answer)
            _show(text := render(event, dialect))
            answer = _ask(event, text.rpartition("\n")[2], words) if isinstance(event, Question) else None
    except StopIteration:
        pass
    except dice.OutOfDice:
        problem = f"The random numbers ran out in turn {game.state.turns + 1}."
        raise InputError(problem, file=random, remedy="Add two for each further roll, or use --seed.") from None
    finally:
        sys.stdout.buffer.flush()
