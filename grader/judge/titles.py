"""Titles for what no catalogued mistake explains. They say what is wrong, and make no guess at why."""

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.grader.judge.trace import Mismatch

# Where a crash or a hang happens, from the basics to what builds on them.
PLACES = {
    "setup": "while setting up",
    "display": "while showing the board",
    "movement": "in a roll",
    "buying": "when a property is for sale",
    "rent": "when rent is due",
    "upgrading": "when upgrading",
    "selling": "when selling an upgrade",
    "forced-sale": "in a forced sale",
    "bankruptcy": "when a player goes out",
    "doubles": "on doubles",
    "auction": "in an auction",
    "ending": "at the end of the game",
    "pay": "on a Pay space",
    "free-parking": "on Free Parking",
    "jail": "in jail",
}
_SUBJECTS = {
    "dice": "The dice are wrong",
    "winners": "The wrong players are named as winners",
    "end": "The game ends at the wrong time",
    "turn": "The wrong player moves next",
    "list": "The list of properties is wrong",
    "unlisted": "Properties are missing from the list",
    "overlisted": "Properties are listed that should not be",
    "order": "The list is in the wrong order",
    "price": "The list has a wrong price or number",
    "amount": "An amount is wrong",
    "name": "The wrong player or space is named",
    "cash": "Cash comes out wrong",
    "position": "A player is shown in the wrong place",
    "owner": "A property's owner is wrong",
    "upgrades": "A property's upgrades are wrong",
    "layout": "The board's rows are wrong",
    "exit": "The program exits wrongly",
    "question": "A question is skipped, or an extra one is asked",
    "step": "The wrong thing happens",
}
_OWN_TITLES = {
    ("movement", "cash"): "The salary for passing or reaching Go is wrong",
    ("movement", "position"): "Players move to the wrong space",
    ("movement", "turn"): "Players take their turns in the wrong order",
    ("rent", "amount"): "The rent is wrong",
    ("doubles", "turn"): "The wrong player moves after a roll",
    ("doubles", "end"): "The game ends at the wrong time after a double",
    ("auction", "name"): "The wrong player bids, leads or wins in an auction",
    ("display", "cash"): "The board shows the wrong cash",
    ("display", "owner"): "The board shows the wrong owner",
    ("display", "upgrades"): "The board shows the wrong upgrades",
    ("display", "amount"): "The menu's numbers are wrong",
}
_LISTS = (q.AskUpgrade, q.AskSale, e.NothingToUpgrade, e.NothingToSell)


def subject_of(mismatch: Mismatch, topic: str) -> str:
    """What is wrong, in a word. It ends the finding's id."""
    event, said = mismatch.event, mismatch.message.kind if mismatch.message else None
    wrong = [kind for kind, _ in mismatch.expected]
    if said is None:
        return "exit"
    if isinstance(event, e.BoardShown) and wrong:
        return next((kind for kind in ("position", "owner", "upgrades", "cash") if kind in wrong), "layout")
    if isinstance(event, e.Winners) or said is e.Winners:
        return "winners" if wrong else "end"
    if isinstance(event, e.Rolled) and "total" in wrong:
        return "dice"
    if topic == "movement" and not isinstance(event, q.AskMove | e.Rolled):
        is_elsewhere = "space" in wrong or not any(isinstance(c, e.Moved) and c.salary for c in mismatch.causes)
        return "position" if is_elsewhere and wrong != ["cash"] else "cash"
    if "options" in wrong or (isinstance(event, _LISTS) and said in _LISTS):
        return _list_subject(mismatch)
    if wrong:
        is_name = bool({"player", "owner", "leader", "space"}.intersection(wrong))
        return ("turn" if isinstance(event, q.AskMove) else "name") if is_name else "amount"
    return "question" if isinstance(event, q.Question) or issubclass(said, q.Question) else "step"


def _list_subject(mismatch: Mismatch) -> str:
    assert mismatch.message
    wanted = [option.space.name for option in getattr(mismatch.event, "options", ())]
    listed = [name for _, name, _ in mismatch.message.facts.get("options", ())]
    if sorted(wanted) == sorted(listed):
        return "price" if wanted == listed else "order"
    return "unlisted" if set(listed) < set(wanted) else "overlisted" if set(wanted) < set(listed) else "list"


def title_of(topic: str, subject: str) -> str:
    if (topic, subject) in _OWN_TITLES:
        return _OWN_TITLES[topic, subject]
    is_placed = topic != "display" and (subject, topic) not in (
        ("dice", "movement"),
        ("winners", "ending"),
        ("end", "ending"),
    )
    return f"{_SUBJECTS[subject]} {PLACES[topic]}" if is_placed else _SUBJECTS[subject]
