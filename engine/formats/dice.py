"""The random file."""

import re
from collections.abc import Iterable

from hoarding.engine.values import LARGEST, parse_whole
from hoarding.errors import InputError
from hoarding.textfile import without_fence

# As a spreadsheet writes a thousand. Other commas part numbers, so `120,450` alone could be either.
_GROUPED = re.compile(r'"\d{1,3}(,\d{3})+"|\d{1,3}(,0\d\d)+')
_AMBIGUOUS = re.compile(r"\d{1,3},\d{3}")


def parse_dice(text: str, file: object = "random") -> list[int]:
    numbers: list[int] = []
    title: InputError | None = None
    for number, whole_line in enumerate(without_fence(text).splitlines(), 1):
        if len(whole_line) < 10 and whole_line.isascii() and whole_line.isdigit():  # nearly every line
            numbers.append(int(whole_line))
            continue
        line = whole_line.split("#")[0].strip(" \t\xa0,;")
        if _AMBIGUOUS.fullmatch(line) and not _GROUPED.fullmatch(line):
            problem = f"{line!r} may be one number or two."
            raise InputError(problem, file=file, line=number, remedy="Write one number a line, without commas.")
        words = [line] if _GROUPED.fullmatch(line) else re.split(r"[\s,;]+", line)
        values = [parse_whole(word.strip('"')) for word in words if word.strip('"')]
        good = [value for value in values if value is not None and 0 <= value <= LARGEST]
        if len(good) == len(values):
            numbers += good
            continue
        remedy = f"Write one whole number from 0 to {LARGEST} on each line."
        error = InputError(f"{line[:40]!r} is not a random number.", file=file, line=number, remedy=remedy)
        if numbers or not re.search(r"[^\W\d]{2}", line):
            raise error
        title = title or error
    if title and not numbers:
        raise title
    return numbers


def write_dice(numbers: Iterable[int]) -> str:
    return "".join(f"{number}\r\n" for number in numbers)
