"""What had happened by the time of a site: in its move, in its turn, in the game, and to each property."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.model import FreeParking, Jail, Pay, Space
from hoarding.grader.judge.instances import writes
from hoarding.grader.judge.sites import Site

MOVE, TURN, LAST_TURN, GAME = "", "-in-turn", "-in-last-turn", "-in-game"
EARLIER_TURN = f"-before{GAME}"
SCOPES = {
    MOVE: "",
    TURN: " in the same turn",
    LAST_TURN: " in the turn before",
    GAME: " earlier in the game",
    EARLIER_TURN: " in an earlier turn",
}


class Occasion(NamedTuple):
    """An occasion is a kind of event that a bug may depend on, such as a double. It `lasts` if it may do so later."""

    id: str
    phrase: str
    topic: str
    kinds: tuple[type[e.Event], ...]
    holds: Callable[[Any, Any], object] = lambda event, answer: True
    lasts: bool = False

    @property
    def takes_an_answer(self) -> bool:
        return all(issubclass(kind, q.Question) for kind in self.kinds)


_UPGRADING, _SELLING = (q.AskUpgrade, e.NothingToUpgrade), (q.AskSale, e.NothingToSell)
OCCASIONS = (
    Occasion("forced-sale", "a forced sale", "forced-sale", (q.AskForcedSale,), lasts=True),
    Occasion("bankruptcy", "a bankruptcy", "bankruptcy", (e.WentBankrupt,), lasts=True),
    Occasion("leaving", "a player leaves", "bankruptcy", (e.Left,), lasts=True),
    Occasion("going-out", "a player goes out", "bankruptcy", e.GOING_OUT, lasts=True),
    Occasion("double", "a double", "doubles", (e.Rolled,), lambda roll, _: roll.first == roll.second, lasts=True),
    Occasion("reroll", "a reroll", "doubles", (e.RolledDouble,), lambda double, _: double.again, lasts=True),
    Occasion("auction", "an auction", "auction", (e.AuctionStarted,), lasts=True),
    Occasion("auction-won", "an auction is won", "auction", (e.AuctionWon,), lasts=True),
    Occasion("no-bids", "nobody bids", "auction", (e.NotSold,), lasts=True),
    Occasion("auction-over", "an auction ends", "auction", (e.AuctionWon, e.NotSold), lasts=True),
    Occasion("drop-out", "a bidder drops out", "auction", (q.AskBid,), lambda ask, bid: (bid or 0) < ask.minimum),
    Occasion("all-in", "a bidder bids all their cash", "auction", (q.AskBid,), lambda ask, bid: bid == ask.cash),
    Occasion("poor-bidder", "a bidder is dropped for lack of cash", "auction", (e.BidderDropped,)),
    Occasion("move-2", "move 2", "upgrading", _UPGRADING, lasts=True),
    Occasion("move-3", "move 3", "selling", _SELLING, lasts=True),
    Occasion("upgrade", "an upgrade is bought", "upgrading", (e.Upgraded,), lasts=True),
    Occasion("sale", "an upgrade is sold", "selling", (e.Sold,), lasts=True),
    Occasion("empty-list", "a move with nothing to list", "upgrading", e.NOTHING_TO_LIST, lasts=True),
    Occasion("purchase", "a purchase", "buying", (e.Bought,), lasts=True),
    Occasion("declining", "an offer is declined", "buying", (q.AskBuy,), lambda _, buys: buys is False, lasts=True),
    Occasion("refusal", "landing on an unaffordable property", "buying", (e.CannotAfford,)),
    Occasion("rent", "landing on another's property", "rent", (e.RentDue,)),
    Occasion("own-property", "landing on one's own property", "rent", (e.OwnProperty,)),
    Occasion("passing-go", "passing or reaching Go", "movement", (e.Moved,), lambda move, _: move.laps),
    Occasion("landing-on-go", "landing on Go", "movement", (e.Moved,), lambda move, _: not move.space.number),
    Occasion("full-circle", "a roll that ends where it began", "movement", (e.Moved,), lambda m, _: m.start is m.space),
    Occasion("pay", "landing on a Pay space", "pay", (e.Moved,), lambda move, _: isinstance(move.space, Pay), True),
    Occasion(
        "parking", "Free Parking", "free-parking", (e.Moved,), lambda move, _: isinstance(move.space, FreeParking), True
    ),
    Occasion("visit", "visiting a jail", "jail", (e.Moved,), lambda move, _: isinstance(move.space, Jail), True),
    Occasion("jailing", "being sent to jail", "jail", (e.SentToJail,), lasts=True),
    Occasion("jail-fee", "the fee at the end of a sentence", "jail", (e.PaidFee, e.BankruptInJail), lasts=True),
    Occasion("bail", "paying to leave jail early", "jail", (e.PaidEarly,), lasts=True),
    Occasion("jail-double", "rolling out of jail", "jail", (e.RolledOutOfJail,), lasts=True),
    Occasion("roll", "a roll", "movement", (e.Rolled,)),
)
FATES = {
    "settle_auction": ("auctioned", "was won at auction", "auction"),
    "hand_over_properties": ("inherited", "came from a bankrupt player", "bankruptcy"),
    "remove_player": ("released", "once belonged to a player who left", "bankruptcy"),
    "demolish": ("sold-from", "has had an upgrade sold", "selling"),
}
"""What each rule does to a property that it changes: an id, a phrase and a topic."""
UNBOUGHT = ("unbought", "came by auction or from a bankrupt player", "")
"""The fate that those two share, as a program may keep something up to date only where a property is bought."""
HOTEL_SOLD = ("hotel-sold", "has had its hotel sold", "selling")
"""Most programs sell a hotel in a branch of its own."""
_OTHER_THAN_BUYING = ("settle_auction", "hand_over_properties")

_BY_KIND = {kind: [one for one in OCCASIONS if kind in one.kinds] for one in OCCASIONS for kind in one.kinds}


class History(NamedTuple):
    """`occasions` and each property's `fates` have the latest site for each id. `space` is where the move landed.

    `deeds` are the spaces that have had an owner, in the order in which they last changed hands.
    """

    occasions: Mapping[str, Site]
    fates: Mapping[int, Mapping[str, Site]]
    space: Space | None
    turn: tuple[int, int]
    deeds: tuple[object, ...] = ()


def history_of(site: Site) -> History:
    """As of just before the site's answer. It is worked out once, from that of the site before."""
    unknown = []
    for earlier in site.backwards():
        if earlier.history:
            break
        unknown.append(earlier)
    for later in reversed(unknown):
        before = later.previous
        later.history = (
            _with(_with(before.history, before, True), later, False) if before else History({}, {}, None, (0, 0))
        )
    history: History = site.history
    return history


def _with(history: History, site: Site, is_over: bool) -> History:
    """An occasion counts at once, or once it has its answer if it takes one. A rule counts once it has been used."""
    event = site.value
    if is_over and site.after and site.after.owner != site.state.owner:
        bought = [subject for column, subject in writes(site) if column == "owner"]
        history = history._replace(deeds=(*(one for one in history.deeds if one not in bought), *bought))
    if is_over and site.name in FATES:
        changed = {subject for column, subject in writes(site) if isinstance(subject, int)}
        fate = dict.fromkeys(fates_by(site), site)
        return history._replace(fates={**history.fates, **{n: {**history.fates.get(n, {}), **fate} for n in changed}})
    if isinstance(event, q.AskMove):
        return history if is_over else _at_menu(history, (site.state.turns, site.state.current))
    if type(event) not in _BY_KIND or site.name != type(event).__name__:
        return history
    news = {
        occasion.id + scope: site
        for occasion in _BY_KIND[type(event)]
        if is_over == occasion.takes_an_answer and occasion.holds(event, site.answer)
        for scope in ((MOVE, TURN, GAME) if occasion.lasts else (MOVE,))
    }
    is_landing = not isinstance(event, e.Upgraded | e.Sold) and is_over == isinstance(event, q.Question)
    space = getattr(event, "space", history.space) if is_landing else history.space
    return History({**history.occasions, **news}, history.fates, space, history.turn, history.deeds)


def fates_by(site: Site) -> list[str]:
    """The ids of the fates that this use of a rule gives to the properties which it changes."""
    is_hotel_sold = site.name == "demolish" and site.book.is_hotel(site.state.level[site.operands["space"].number])
    fates = FATES.get(site.name), site.name in _OTHER_THAN_BUYING and UNBOUGHT, is_hotel_sold and HOTEL_SOLD
    return [fate[0] for fate in fates if fate]


def _at_menu(history: History, turn: tuple[int, int]) -> History:
    kept = (GAME, TURN, LAST_TURN) if turn == history.turn else (GAME,)
    occasions = {id: site for id, site in history.occasions.items() if id.endswith(kept)}
    if turn != history.turn:
        ended = {id: site for id, site in history.occasions.items() if id.endswith(TURN)}
        occasions |= {
            id.removesuffix(TURN) + scope: site for id, site in ended.items() for scope in (LAST_TURN, EARLIER_TURN)
        }
    return History(occasions, history.fates, None, turn, history.deeds)
