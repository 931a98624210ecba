"""What each finding says for every student: its id, topic and title. All of the judge's ids are made here."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hoarding.engine.dialects import COURSE_MISTAKES
from hoarding.engine.mistakes import CATALOGUE
from hoarding.grader.judge.cause import Cause
from hoarding.grader.judge.conditions import ALWAYS, Condition, Literal
from hoarding.grader.judge.decisions import DECISIONS, MENU
from hoarding.grader.judge.features import FEATURES
from hoarding.grader.judge.history import FATES, HOTEL_SOLD
from hoarding.grader.judge.replay import MISNAMED, NO_BOARD, NO_COLUMN, NOT_ON_MENU
from hoarding.grader.judge.runs import Miscount
from hoarding.grader.judge.trace import Trace
from hoarding.grader.scoring import EXIT_STATUS
from hoarding.reports.document import FindingKind


@dataclass(frozen=True)
class FindingHeader:
    """A header is what a finding says for every student, such as the id `rent/adds` and its title, with no example.

    `replaces` are released ids that waive it too.
    """

    id: str
    kind: FindingKind
    topic: str
    title: str
    advice: str = ""
    missing: bool = False
    condition: str | None = None
    replaces: tuple[str, ...] = ()


def _fixed(id: str, title: str, advice: str, *, missing: bool = False) -> FindingHeader:
    return FindingHeader(id, "rule", id.split("/")[0], title, advice, missing)


ARGUMENTS = "The three arguments name the rules, board and random files, in that order."
_OUT_OF_STEP = "Every later answer then goes to the wrong question."
FIXED = {
    header.id: header
    for header in (
        _fixed(
            NO_COLUMN, "The Upgrades column is not implemented", "It stands between Owner and Players.", missing=True
        ),
        _fixed(
            NO_BOARD, "The board is never shown in a form that can be read", "Show it before each turn.", missing=True
        ),
        *(
            _fixed(id, f"{id.split('/')[0].title()} is not implemented: it is not on the menu", MENU, missing=True)
            for id in NOT_ON_MENU.values()
        ),
        _fixed(MISNAMED, "Names are misread", "Keep each name whole. A space's name may hold blanks."),
        _fixed(
            "setup/ignores-arguments",
            "The program ignores its arguments, and opens fixed paths",
            f"{ARGUMENTS} Open argv[1], argv[2] and argv[3].",
        ),
        _fixed("setup/prints-nothing", "The program prints nothing", "Print to standard output."),
        _fixed(
            "setup/same-game",
            "The program prints the same game, whatever it is given",
            f"{ARGUMENTS} Answers come from standard input.",
        ),
        _fixed(
            "setup/no-game",
            "The program never gets a game going: no player ever moves",
            f"{ARGUMENTS} Read them, move the player on each roll, and show the board.",
        ),
    )
}
_QUESTIONS = {
    "buy": ("buying", "the offer of a property"),
    "bail": ("jail", "the offer to leave jail"),
    "bid": ("auction", "a request for a bid"),
    "list-1": ("forced-sale", "a forced sale's list"),
    "list-sale": ("selling", "a list for selling"),
    "list-3": ("selling", "the list of move 3"),
    "list": ("upgrading", "a list of properties"),
    "move-1": ("movement", "move 1"),
    "move-2": ("upgrading", "move 2"),
    "move-3": ("selling", "move 3"),
    "move-4": ("bankruptcy", "move 4"),
}
_NARROWER = {
    "-of-one": "when it has one entry",
    "-last": "when one bidder is left",
    "-made": "when a bid is made",
    "-none": "when the bidder drops out",
    "-y": "when the answer is y",
    "-n": "when the answer is n",
}


def header_of_lasting(id: str | Miscount, traces: Sequence[Trace]) -> FindingHeader:
    if isinstance(id, Miscount):
        return _of_miscount(id)
    # If a name comes out whole anywhere, it was read rightly, and only the board shows it wrongly.
    if id == MISNAMED and any(
        name in trace.attempt.output and name not in shown
        for trace in traces
        for name, shown in trace.attempt.aliases.items()
    ):
        return FindingHeader(MISNAMED, "rule", "display", "The board shows names wrongly", "Show each name in full.")
    return FIXED[id]


def _of_miscount(miscount: Miscount) -> FindingHeader:
    topic, question = next(found for start, found in _QUESTIONS.items() if miscount.occasion.startswith(start))
    condition = next((words for end, words in _NARROWER.items() if miscount.occasion.endswith(end)), None)
    if miscount.reads:
        name, title, advice = "extra-question", "An extra answer is read after", "Ask only what the game asks."
    else:
        name, title, advice = "answer-not-read", "No answer is read for", "Read an answer for every question."
    title = " ".join(filter(None, (title, question, condition)))
    return FindingHeader(f"{topic}/{name}", "rule", topic, title, f"{_OUT_OF_STEP} {advice}", condition=condition)


def header_of(cause: Cause) -> FindingHeader:
    """A condition that only hidden games show is left out, as students see the title."""
    decision, mistake, relation = cause.decision, cause.mistake, cause.claimed_relation
    condition = ALWAYS if cause.is_hidden else cause.claimed
    topics = [decision.topic, *(FEATURES[feature].topic for feature, holds in cause.condition if holds)]
    replaces = [
        f"{topic}/unexplained-{subject}" for topic in filter(None, topics) for subject in decision.released.split()
    ]
    if mistake:
        id, topic, title, advice = mistake.id, mistake.topic, mistake.title, mistake.advice
        if mistake in COURSE_MISTAKES:
            advice += f" The course's own program has this mistake too; an instructor can waive it as {mistake.id}."
        replaces = replaces if cause.exceptions else []
    else:
        # The two lists share some decisions, such as the choice.
        of_sale = ["selling"] * (decision.topic == "upgrading" and "in-a-sale" in cause.shared_features)
        id, topic, title = decision.id, _most_failed([*topics, *of_sale], cause), decision.title
        advice = _rule_behind(cause, condition)
        if relation and not (cause.is_hidden and relation.evidence > 2):
            id += f".{relation.id}"
            condition = Condition(one for one in condition if one.feature != relation.feature)  # its phrase says that
            title = decision.titles.get(relation.id) or f"{decision.noun} {relation.phrase}"
    text = condition.text_for(decision)
    title = _with_condition(title, text) if text else title
    kind = "rule" if mistake else "wording" if decision.id == EXIT_STATUS else decision.kind
    id += condition.id if kind == "rule" else ""
    return FindingHeader(id, kind, topic, title, advice, cause.is_unwritten, text or None, tuple(replaces))


def _rule_behind(cause: Cause, condition: Condition) -> str:
    """A column that is wrong only after some rule has written it may well show what the program holds."""
    column = cause.decision.id.removeprefix("display/")
    fates = (*FATES.items(), ("demolish", HOTEL_SOLD))
    rules = (rule for rule, (past, *_) in fates if Literal(past, True) in condition)
    if writer := next(filter(None, (DECISIONS.get(f"{rule}.{column}") for rule in rules)), None):
        return f"{writer.rule} Either that is not done, or the board goes by something that is out of date."
    return cause.decision.rule


def _with_condition(title: str, condition: str) -> str:
    """A title may have a "when" or an "after" of its own."""
    has_own = not {"when", "after", "before", "once"}.isdisjoint(title.lower().split())
    if has_own and "except" not in condition and "but only" not in condition:
        return f"{title}, but only {condition}"
    return f"{title}{',' * (has_own or condition.startswith('except'))} {condition}"


def _most_failed(topics: Sequence[str], cause: Cause) -> str:
    """A bug in the refund of a forced sale is the forced sale's, where that is whose scenarios show it.

    A scenario that shows it only as the players leave at the end does not check it, and so speaks against its topic.
    """
    shown = [one for one in (*cause.explains, *cause.effects) if not one.attempt.case.seed]
    shown = [one for one in shown if one.attempt.case.scenario.hidden == cause.is_hidden]
    checking = {one.attempt.case for one in shown if one.step <= one.attempt.plan.script.written}
    failed = Counter(case.scenario.topic for case in checking)
    others = (case.scenario.topic for case in {one.attempt.case for one in shown} - checking)
    failed.subtract(topic for topic in others if topic != topics[0])
    return topics[0] if cause.decision.kind != "rule" else max(filter(None, topics), key=failed.__getitem__)


def registry() -> Iterator[tuple[str, str]]:
    """Each id of a rule, crash or hang, with its title. A relation and a condition may be added to it after dots."""
    yield from ((mistake.id, mistake.title) for mistake in CATALOGUE.values())
    yield from ((decision.id, decision.title) for decision in dict.fromkeys(DECISIONS.values()))
    yield from ((header.id, header.title) for header in FIXED.values())
    miscounts = {
        h.id: h.title for start in _QUESTIONS for reads in (0, 2) if (h := _of_miscount(Miscount(start, reads)))
    }
    yield from miscounts.items()
