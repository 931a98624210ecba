"""Cuts a program's output into lines: messages, rows of the board, winners, and other text."""

import re

from hoarding.engine.wording import MESSAGES
from hoarding.grader.judge.parse.paraphrase import fill, mentions_in, read_paraphrases
from hoarding.grader.judge.parse.table import match_row
from hoarding.grader.judge.parse.templates import OLD_HEADER, match_message, templates_of
from hoarding.grader.judge.parse.text import Line, Text, Vocabulary, squeeze, unspaced

AFTER_OTHER_TEXT = 0.99
"""The likeness of an exact message that follows other text on its line: that may be a debug line quoting it."""

_TOKEN = re.compile(r"[0-9]+|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W_]")
_BREAK = re.compile(r"[\n:?>.!)\]]")
_PROMPTS = frozenset(key for key, template in MESSAGES.items() if template.endswith(" "))
_IN_TABLE = ("row", "board-header", OLD_HEADER)
_IN_LIST = ("option", "upgrade-heading", "sell-heading", "debt-heading")


def scan(text: Text, vocabulary: Vocabulary, most_prompts: int, start: int = 0) -> list[Line]:
    """Stops after `most_prompts`: what a program prints once its input has ended says nothing more."""
    return _Scanner(text, vocabulary, start).scan(most_prompts)


class _Scanner:
    def __init__(self, text: Text, vocabulary: Vocabulary, start: int) -> None:
        self.text, self.vocabulary = text, vocabulary
        self.lines: list[Line] = []
        self.last_key: str | None = None
        self.has_upgrades = True
        self.read_to = start

    def scan(self, most_prompts: int) -> list[Line]:
        text = self.text
        index, is_lost = text.index(self.read_to), False
        while index < len(text.squeezed):
            found = self._match(index, is_lost)
            if found is None:
                token = _TOKEN.match(text.raw, text.places[index])
                index, is_lost = text.index(token.end()) if token else index + 1, True
                continue
            line, index = found
            self._read_up_to(line.start)
            self._add(line)
            is_lost = False
            most_prompts -= line.key in _PROMPTS
            if most_prompts < 0:
                return self.lines
        self._read_up_to(len(text.raw))
        return self.lines

    def _match(self, index: int, is_lost: bool) -> tuple[Line, int] | None:
        text = self.text
        before = text.raw[text.places[index - 1] : text.places[index]] if is_lost else "\n"
        if text.squeezed[index].isdigit() and "\n" in before:
            # A table whose header is in the program's own words shows itself by its first row.
            in_table = self._goes_on_with_table(index, is_lost) or (is_lost and self._starts_table(index))
            row = match_row(text, index, self.vocabulary, in_table=in_table, has_upgrades=self.has_upgrades)
            if row:
                return row, text.index(row.end)
        found = match_message(text, index, self.vocabulary)
        if found and "\n" not in before:
            line, end = found
            if not _BREAK.search(before) and (end - index < 14 or line.key == "option"):
                return None  # a short message's words may be part of a longer, reworded one
            line.likeness = AFTER_OTHER_TEXT
        if found and found[0].key == "option" and "\n" in text.raw[found[0].start : found[0].end]:
            return found if "[" in text.raw[found[0].start : found[0].end] else None
        return found

    def _goes_on_with_table(self, index: int, is_lost: bool) -> bool:
        """After other text, only the next row's number tells a row from a line of a reworded list."""
        if self.last_key not in _IN_TABLE or not is_lost:
            return self.last_key in _IN_TABLE
        number = self.text.number(self.text.places[index])
        last = next(line for line in reversed(self.lines) if line.key).values.get("number", -1)
        return number is not None and number[0] - 1 == last

    def _starts_table(self, index: int) -> bool:
        words = squeeze(self.text.raw[self.read_to : self.text.places[index]][-400:])
        return self.text.squeezed[index] in "01" and "owner" in words and ("space" in words or "player" in words)

    def _add(self, line: Line) -> None:
        self.lines.append(line)
        self.read_to = line.end
        if line.key:
            self.last_key = line.key
        if line.key in ("board-header", OLD_HEADER):
            self.has_upgrades = line.key != OLD_HEADER

    def _read_up_to(self, end: int) -> None:
        """Finishes the last exact message, and reads what lies between it and `end`."""
        raw = self.text.raw
        if self.lines and self.lines[-1].key != "row":
            self._take_punctuation(self.lines[-1], end)
        if not raw[self.read_to : end].strip():
            return
        if self.last_key == "winners":
            self._read_winners(end)
            return
        for line in read_paraphrases(self.text, self.read_to, end, self.vocabulary):
            if line.start < self.read_to:
                continue
            if self.last_key in _IN_LIST and raw[line.start].isdigit():
                stop = raw.find("\n", line.start, end)
                line = Line("option", line.start, end if stop < 0 else stop, likeness=0.9)
                fill(line, mentions_in(self.text, line.start, line.end, self.vocabulary))
            self._add(line)
            if line.key == "winners":
                self._read_winners(end)

    def _take_punctuation(self, line: Line, limit: int) -> None:
        """Moves the line's end past its closing marks, and notes whether it is the table's text to the letter."""
        assert line.key
        raw = self.text.raw
        limit = min(limit, self.text.places[self.text.index(line.end)], line.end + 200)
        printed = unspaced(raw[line.start : limit])
        for template in templates_of(line.key):
            wanted = unspaced(template.format_map(line.values))
            extra = len(printed) - len(wanted)
            if printed.startswith(wanted):
                end = limit
                while extra:
                    end -= 1
                    extra -= not raw[end].isspace()
                if end == limit or line.key in _PROMPTS or "\n" in raw[line.end : end]:
                    line.end = self.read_to = line.start + len(raw[line.start : end].rstrip())
                    return
        line.restyled = True
        line.end = self.read_to = line.end + len(raw[line.end : limit].split("\n")[0].rstrip())

    def _read_winners(self, end: int) -> None:
        """Lines of nothing but names are the winners. Without any, so are lines that start with a name."""
        found = []
        for match in re.compile(r"\S[^\n]*").finditer(self.text.raw, self.read_to, min(end, self.read_to + 20_000)):
            found.append((match, *self._names_in(match.start(), match.end())))
        has_bare = any(is_bare and names for _, names, is_bare in found)
        for match, names, is_bare in found:
            line = Line("winner" if names and (is_bare or not has_bare) else None, match.start(), match.end())
            line.players = tuple((name, None) for name in names)
            line.restyled = unspaced(match[0]) != unspaced("".join(names))
            self._add(line)
        self.read_to = end

    def _names_in(self, start: int, end: int) -> tuple[list[str], bool]:
        """The names that a line starts with, and whether there is nothing else on it."""
        text = self.text
        if name := self.vocabulary.players.spelled(text.raw[start:end]):
            return [name], True
        names: list[str] = []
        index, stop = text.index(start), text.index(end)
        while index < stop:
            found = next(self.vocabulary.players.at(text, index), None)
            if found and index < found[1] <= stop and not text.raw[text.places[found[1] - 1] + 1 :][:1].islower():
                names.append(found[0])
                index = found[1]
            elif names and text.squeezed.startswith("and", index):
                index += 3
            elif not names and text.squeezed[index].isdigit():
                index += 1
            else:
                break
        return names, index >= stop
