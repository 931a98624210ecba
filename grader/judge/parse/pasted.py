"""Recovers a program's own output from a transcript that was pasted from a terminal, or saved by a shell."""

import re
from collections.abc import Sequence

from hoarding.engine.wording import MESSAGES
from hoarding.grader.judge.parse.templates import match_message
from hoarding.grader.judge.parse.text import Text, Vocabulary
from hoarding.grader.program import RunResult

_COMMAND = re.compile(r"(?im)^.*(?:hoarding(?:\.out|\.exe)|a\.out|hoarding play|\.[\\/]\S+ +\S+\.txt +\S+\.csv).*\n")
_SHELL_PROMPT = re.compile(
    r"(?m)(?:^|(?<=: ))(?:\(\S+\) )?(?:\[?[\w.-]+@[\w.-]+[^\n$%#]{0,200}[$%#]|PS [^\n>]{1,200}>|[A-Z]:\\[^\n>]{0,200}>"
    r"|[\w.-]+:[^\n$]{1,100} \w+\$|(?:ba|z)?sh-[\d.]+[$#]|[~/][^\s$]{0,200} ?[$%#]|[$%#❯➜](?!\s*-?[0-9]))(?: |$)"
)
_FOOTER = re.compile(r"(?m)^(?:\*{10,}|```\w*|Script done.*|Process finished with.*|Program ended with.*)$")
_CRASH = re.compile(
    r"(?im)(?:\w+: |\[\d+\] +\d+ )?(segmentation fault|abort(?:ed| trap)|floating point exception|bus error).*$"
)
_OPENING = MESSAGES["player-count"][:14].lower()
_SIGNALS = {"s": "SIGSEGV", "a": "SIGABRT", "f": "SIGFPE", "b": "SIGBUS"}
_PROMPT_END = re.compile(r"[:?>][ \t]*(\S+)[ \t]*$")


def as_run(transcript: str, words: Sequence[str], vocabulary: Vocabulary) -> tuple[RunResult, list[str]]:
    """The run that the transcript shows, and the answers that were typed into it, if it shows any."""
    text = _without_shell(_as_printed(transcript))
    crash = _CRASH.search(text, max(len(text) - 300, 0))
    text, typed = _without_answers(text[: crash.start()] if crash else text, words, vocabulary)
    output = text.encode("utf-8", "replace")
    return (RunResult(output, "crashed", signal=_SIGNALS[crash[1][0].lower()]) if crash else RunResult(output)), typed


def shows_the_end(transcript: str) -> bool:
    """Whether a shell's prompt follows the game, so that the program has ended and the paste was not cut short."""
    text = _without_escapes(transcript)
    game = _without_shell(text)
    return bool(game) and bool(_SHELL_PROMPT.match(text, text.find(game) + len(game)))


def _without_escapes(text: str) -> str:
    return re.sub(r"\x1b\][^\x07\n]*\x07|\x1b\[[0-9;?]*[A-Za-z]", "", text).replace("\xa0", " ")


def _as_printed(text: str) -> str:
    """PowerShell saves each byte of a program's UTF-8 as a character of its own, so that Zoë becomes Zo├½."""
    try:
        return text.encode("cp437").decode("utf-8")
    except UnicodeError:
        return text


def _without_shell(text: str) -> str:
    text = _without_escapes(text)
    opening = text.lower().find(_OPENING)
    commands = list(_COMMAND.finditer(text, 0, opening if opening >= 0 else 2000))
    start = commands[-1].end() if commands else 0
    if opening >= 0 and not commands:
        marks = [*_SHELL_PROMPT.finditer(text, 0, opening), *_FOOTER.finditer(text, 0, opening)]
        start = max((min(text.find("\n", mark.end()) + 1 or opening, opening) for mark in marks), default=0)
    ends = [found.start() for pattern in (_SHELL_PROMPT, _FOOTER) if (found := pattern.search(text, start))]
    return text[start : min(ends, default=len(text))]


def _without_answers(text: str, words: Sequence[str], vocabulary: Vocabulary) -> tuple[str, list[str]]:
    output, typed = _split_off_answers(text, words, vocabulary)
    if typed[:2] != list(words[:2]) and _OPENING not in text.lower():  # a part of a game, with any of its answers
        part = _split_off_answers(text, (), vocabulary)
        if are_among(part[1], words):
            return part
    # One or two such words are more likely debug output, unless they are the first two answers.
    return (output, typed) if typed[:2] == list(words[:2]) or len(typed) > 2 else (text, [])


def _split_off_answers(text: str, words: Sequence[str], vocabulary: Vocabulary) -> tuple[str, list[str]]:
    """An answer is the one word between a prompt and the end of its line, or alone on the line after a question."""
    kept: list[str] = []
    typed: list[str] = []
    lines = text.split("\n")
    for index, line in enumerate(lines):
        expected = words[len(typed)] if len(typed) < len(words) else None
        before = lines[index - 1].rstrip() if index else ""
        answer = _PROMPT_END.search(line)
        if (
            answer
            and not line.rstrip().endswith("]")
            and (answer[1] == expected or _is_prompt(line, answer, vocabulary))
        ):
            typed.append(answer[1])
            kept.append(line[: answer.start() + 1] + " ")
        elif line.strip() == expected and (before.endswith((":", "?", ">", "]")) or typed):
            typed.append(line.strip())
        else:
            kept.append(line + "\n" * (index + 1 < len(lines)))
    return "".join(kept), typed


def are_among(typed: Sequence[str], words: Sequence[str]) -> bool:
    return f" {' '.join(typed)} " in f" {' '.join(words)} "


def _is_prompt(line: str, answer: re.Match[str], vocabulary: Vocabulary) -> bool:
    text = Text(line[: answer.start() + 1])
    found = match_message(text, 0, vocabulary) if text.squeezed else None
    return bool(found and MESSAGES.get(found[0].key or "", "").endswith(" ") and found[1] == len(text.squeezed))
