"""Each way in which a step can go wrong, such as a wrong rent: its id, its title, and the rule in words.

A row is found by a site's name and an aspect of it. For a rule that says yes or no, the aspect is the right answer.
Ids are stored in policies and results: never change one.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import cast

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.mistakes.ending import AS_IF
from hoarding.engine.wording import LINES, operands
from hoarding.reports.document import FindingKind

TURNS, DICE, POT, SENTENCE = UNSEEN = "turns", "dice", "pot", "sentence"
"""The parts of a game's state that no board shows."""


@dataclass(frozen=True, eq=False)
class Decision:
    """A decision is one thing that a program has to get right, such as whether a bidder is asked.

    `noun` names an amount, for a title such as "The rent is 2 times too high". `titles` are for particular wrong
    values. `released` are the subjects of the `TOPIC/unexplained-SUBJECT` ids that it replaces. `unseen` is the state
    that it depends on and that no board shows. `words` are likely to be in the code that makes it. `who` is
    the one whom a condition on a player is about.
    """

    id: str
    title: str
    rule: str = ""
    released: str = ""
    words: str = ""
    noun: str = ""
    titles: Mapping[str, str] = field(default_factory=dict)
    unseen: str = ""
    who: str = "the player"
    kind: FindingKind = "rule"

    @property
    def topic(self) -> str:
        return self.id.split("/")[self.kind != "rule"].split(".")[0]

    @property
    def is_vague(self) -> bool:
        """Any bug at all can show at the board, or as a move that goes astray."""
        return self.topic == "display" or self.id == "movement/other-move"


MENU = "The menu is: 1 to roll, 2 to upgrade, 3 to sell, 4 to leave."
_END = (
    "Before each turn, the game ends if no more than Number of Players Left To End Game remain, or if Turn Limit turns"
    " have been played. A player's turn counts once, whatever it holds."
)
_END_WORDS = "over finish limit max left turn"
_REROLL = "A double earns another roll while the doubles of this turn number at most Max Doubles ReRolls."
_OFFER = "An unowned property is offered when the player's cash is at least its cost."
_BUY = "The buyer pays the property's cost, and becomes its owner."
_RENT = (
    "The rent is the hotel rent with a hotel, and the rent with one house × 2^(houses − 1) with houses. Otherwise it is"
    " the base rent, times Property Set Multiplier if the owner has the whole set."
)
_PAY_RENT = "The rent leaves the player's cash, and is added to the owner's."
_SOLVENT = "A player goes bankrupt only if they are short of the debt after all forced sales. $0 is enough to play on."
_CREDITOR = "The owner gets all the cash and properties of a player who goes bankrupt to them."
_OUT = "A player who is out leaves the board. What they still own becomes unowned, and loses its upgrades."
_UPGRADES = (
    "Move 2 lists each property whose whole set the player owns, that has no hotel, and whose next upgrade they can"
    " afford. With Must Build Houses Evenly, it lists only those with the fewest upgrades in their set."
)
_WHOLE_SET = (
    "A player has the whole set just when they own all of its properties, however they came by them. The set multiplier"
    " and the list of move 2 both depend on that, and both are wrong here: look at how it is worked out or kept."
)
_PRICE = "A house costs the House Cost. The upgrade after Number of Houses Before Hotels houses costs the Hotel Cost."
_SALES = (
    "A list for selling has each of the player's properties with an upgrade. With Must Build Houses Evenly, it has only"
    " those with the most upgrades in their set."
)
_AFRESH = "Make each list afresh, from the properties themselves and not from copies of them."
_REFUND = "An upgrade is sold for half of what it cost, rounded down."
_FORCED = "A player sells upgrades for as long as they owe more than their cash and have one left."
_DEBT = "Each request gives the player's cash as it now stands, and the whole debt."
_AUCTION = "With Auction Properties, and only then, a property that is declined or can't be afforded is auctioned."
_BIDDERS = "All who are in the game bid in joining order, round after round, from player 1, until they drop out."
_CAN_BID = "A bidder whose cash is below the high bid + 1 is dropped without being asked. All others are asked."
_RAISE = "A bid above the high bid leads, and any other drops the bidder."
_SETTLED = "Bidding goes round until one bidder is left. If nobody has bid by then, that last bidder is still asked."
_WINNER = "The winner pays their bid to the bank, and gets the property."
_BOARD = "The board lists every space from 0, with its owner, its upgrades, and the players on it in joining order."
_STEADY = "The board shows the game as it stands, and nothing changes that the move does not touch."
_MARKS = "The Upgrades column has an h for each house, or an H for a hotel."
_SENTENCE = "The sentence drops by one at each board. The fee is taken as soon as no turns are left."
_BAIL = "Leaving jail early is offered when the player's cash is at least the fee."
_JAIL_DOUBLE = "A jailed player who rolls a double is free, and moves. Any other roll ends the turn."

# Each row is the sites and aspects, as "site.aspect", and then the decision.
# fmt: off
_ROWS: tuple[tuple[str, Decision], ...] = (
    ("opening_state.received", Decision(
        "setup/cash", "The starting cash is wrong", "Everyone starts with the rules' Starting Cash.",
        "cash", "start cash", noun="The starting cash")),
    ("AskMove.ignored", Decision(
        "movement/other-move", "The move that was typed is not the one that is made",
        "Read one answer for each question, and no other. An answer that is left unread, or read twice, sends every"
        " later one to the wrong question.", "step question", "cin move")),
    ("roll.value", Decision(
        "movement/dice", "The dice are wrong", "Each die takes the next number n of the random file, and shows"
        " 1 + n % 6.", "dice", "roll die dice random", noun="The roll", unseen=DICE)),
    ("advance.value", Decision(
        "movement/distance", "Players move to the wrong space", "A player moves as many spaces as the dice add up to.",
        "position", "move position advance location", noun="The distance moved")),
    ("salary.received", Decision(
        "movement/salary", "The salary is wrong", "A player collects the salary each time that they pass or reach Go."
        " Landing on it pays (Salary Multiplier For Landing On Go − 1) salaries more.", "cash amount",
        "salary go lap", noun="The salary", titles={"none": "No salary is paid"})),
    ("next_player.value", Decision(
        "movement/turn-order", "The wrong player moves next",
        "When a turn ends, play passes to the next player in joining order who is still in the game.", "turn name",
        "turn next current", unseen=TURNS,
        titles={"again": "The same player moves again", "out": "A player who is out gets a turn",
                "skipped": "The next player loses their turn", "first": "Play goes back to the first player",
                "previous": "Play goes back to the previous player"})),
    ("can_buy.True", Decision(
        "buying/refused", "A property is not offered to a player who can afford it", _OFFER, "question",
        "afford buy cost")),
    ("can_buy.False", Decision(
        "buying/offered", "A property is offered to a player who can't afford it", _OFFER, "question",
        "afford buy cost")),
    ("accepts.False", Decision(
        "buying/no-taken-for-yes", "A property is bought though the player answers no",
        "The player buys the property only if they answer y.", "step", "buy answer response choice cin")),
    ("buy.paid", Decision(
        "buying/charge", "A purchase takes the wrong amount", _BUY, "cash", "buy bought cost",
        noun="The amount taken for a purchase", titles={"none": "A purchase takes no money"})),
    ("buy.owner", Decision(
        "buying/owner", "A bought property gets the wrong owner", _BUY, "owner", "buy bought owner",
        titles={"none": "A bought property stays unowned"})),
    ("owes_rent.True", Decision(
        "rent/not-due", "Another's property is taken for the player's own", _PAY_RENT, "step", "owner already")),
    ("owes_rent.False", Decision(
        "rent/due-to-oneself", "Rent is due on the player's own property",
        "On their own property a player is only told that they already own it.", "step", "owner already")),
    ("rent.value", Decision("rent/amount", "The rent is wrong", _RENT, "amount question", "rent", noun="The rent")),
    ("pay_rent.paid", Decision(
        "rent/paid", "The rent that is taken is not the rent that is printed", _PAY_RENT, "cash", "rent paid pay",
        noun="The rent that leaves the player's cash", titles={"none": "Rent is printed but not paid"})),
    ("pay_rent.received", Decision(
        "rent/received", "The owner does not get the rent that is printed", _PAY_RENT, "cash", "rent paid pay",
        noun="The rent that the owner gets", titles={"none": "The owner does not get the rent"}, who="the owner")),
    ("can_pay.True is_broke.False", Decision(
        "bankruptcy/needless", "A player who can pay is put out of the game", _SOLVENT, "step question",
        "bankrupt rent cash")),
    ("can_pay.False is_broke.True", Decision(
        "bankruptcy/missed", "A player who can't pay stays in the game", _SOLVENT, "step question",
        "bankrupt rent cash")),
    ("hand_over_cash.received", Decision(
        "bankruptcy/cash", "The owner gets the wrong amount from a bankrupt player", _CREDITOR, "cash", "bankrupt",
        noun="What the owner gets from a bankrupt player",
        titles={"none": "A bankrupt player's cash does not reach the owner",
                "debt": "The owner takes on a bankrupt player's shortfall, in place of getting their cash"},
        who="the owner")),
    ("hand_over_properties.owner", Decision(
        "bankruptcy/properties", "A bankrupt player's property does not go to the creditor", _CREDITOR, "owner",
        "bankrupt owner transfer")),
    ("lets_leave.True", Decision(
        "bankruptcy/leaving-ignored", "Move 4 does nothing: the player stays in the game",
        f"Move 4 takes the player out of the game, and ends their turn. {_OUT}", "turn end position owner",
        "leave move")),
    ("remove_player.owner", Decision(
        "bankruptcy/owner-stays", "The property of a player who leaves does not become unowned", _OUT, "owner",
        "leave remove owner")),
    ("remove_player.upgrades", Decision(
        "bankruptcy/upgrades-stay", "Upgrades stay on the property of a player who leaves", _OUT, "upgrades",
        "leave remove house hotel")),
    ("remove_player.bystander", Decision(
        "bankruptcy/others-upgrades", "When a player goes out, another player's upgrades are cleared",
        f"{_OUT} Nobody else loses anything. Erasing a player from a vector moves the later ones down, and runs the"
        " destructor of the last.", "upgrades", "leave remove erase house hotel")),
    ("upgrade_options.missing", Decision(
        "upgrading/unlisted", "A property that can be upgraded is not listed", _UPGRADES, "unlisted list",
        "upgrad even set")),
    ("upgrade_options.extra", Decision(
        "upgrading/overlisted", "A property that can't be upgraded is listed", _UPGRADES, "overlisted list",
        "upgrad even set", titles={"twice": "A property is listed twice for upgrading"})),
    ("rent.whole upgrade_options.whole", Decision(
        "upgrading/whole-set-missed", "A whole set is not recognised", _WHOLE_SET, "unlisted list", "set monopol own")),
    ("rent.part upgrade_options.part", Decision(
        "upgrading/whole-set-assumed", "Part of a set is taken for the whole set", _WHOLE_SET, "overlisted list",
        "set monopol own")),
    ("upgrade_options.stale", Decision(
        "upgrading/list-out-of-date", "The list for upgrading does not take in the upgrades that were just bought",
        f"{_UPGRADES} {_AFRESH}", "unlisted overlisted list price", "upgrad purchase propert")),
    ("sale_options.stale", Decision(
        "selling/list-out-of-date", "The list for selling does not take in the upgrades that were just sold",
        f"{_SALES} {_AFRESH}", "unlisted overlisted list price", "sell downgrad owe debt")),
    ("upgrade_options.price", Decision(
        "upgrading/price", "An upgrade is listed at the wrong price", _PRICE, "price", "upgrad cost price",
        noun="The listed price of an upgrade",
        titles={"is-house-cost": "A hotel is listed at the house cost",
                "is-hotel-cost": "A house is listed at the hotel cost"})),
    ("upgrade_options.order sale_options.order", Decision(
        "upgrading/order", "A list of properties is in the wrong order",
        "Properties are listed by set id, and within a set by intraset id.", "order", "sort set intra",
        noun="A list of properties")),
    ("upgrade_options.numbers sale_options.numbers", Decision(
        "upgrading/numbers", "A list of properties is numbered wrongly",
        "The properties in a list are numbered 0, 1, 2 and so on.", "price", "which choice",
        titles={"from-one": "A list of properties is numbered from 1"})),
    ("upgrade_options.empty sale_options.empty", Decision(
        "upgrading/empty-list", "The player is asked to choose from an empty list", "With nothing to list, moves 2 and"
        " 3 say so and ask nothing, and a forced sale ends.", "question overlisted", "empty size which")),
    ("chosen.value", Decision(
        "upgrading/choice", "Another property is taken in place of the one that was chosen",
        "The number that is typed is that of an entry in the list just shown, and only that property changes.",
        "upgrades cash", "choice which index",
        titles={"first": "The list's first entry is taken in place of the one that was chosen",
                "next": "The entry after the one that was chosen is taken",
                "previous": "The entry before the one that was chosen is taken",
                "unlisted": "A property that is not on the list is taken in place of the one that was chosen"})),
    ("NothingToUpgrade.unexpected", Decision(
        "upgrading/nothing-unexpected", "The player is wrongly told that there is nothing to upgrade",
        "That is said only as the whole reply to move 2, when the list is empty.", "step question", "upgrad empty")),
    ("NothingToSell.unexpected", Decision(
        "selling/nothing-unexpected", "The player is wrongly told that there is nothing to sell",
        "That is said only as the whole reply to move 3, when the list is empty.", "step question", "sell empty")),
    ("upgrade_charge.paid", Decision(
        "upgrading/charge", "An upgrade takes the wrong amount", _PRICE, "cash", "upgrad cost",
        noun="The amount taken for an upgrade",
        titles={"none": "An upgrade takes no money", "is-house-cost": "A hotel is charged at the house cost",
                "is-hotel-cost": "A house is charged at the hotel cost",
                "is-cost-other-kind-upgrade": "The house cost and the hotel cost are charged the wrong way round"})),
    ("build.upgrades", Decision(
        "upgrading/result", "Building leaves the wrong upgrades", "The chosen property gets one more"
        " house. After Number of Houses Before Hotels houses, it gets a hotel in their place.", "upgrades",
        "upgrad house hotel",
        titles={"none": "The chosen property does not get its upgrade", "hotel": "A hotel is built too early",
                "house": "A house is built in place of the hotel",
                "both": "The board shows houses beside a new hotel"})),
    ("goes_on_after.True", Decision(
        "upgrading/turn-ends", "The turn ends without a roll", "Moves 2 and 3 neither end the turn nor count as one.",
        "turn end", "turn move", unseen=TURNS)),
    ("sale_options.missing", Decision(
        "selling/unlisted", "A property with an upgrade to sell is not listed", _SALES, "unlisted list question",
        "sell downgrad even")),
    ("sale_options.extra", Decision(
        "selling/overlisted", "A property is wrongly listed for selling", _SALES, "overlisted list",
        "sell downgrad even", titles={"twice": "A property is listed twice for selling"})),
    ("sale_options.price", Decision(
        "selling/price", "A sale is listed at the wrong price", _REFUND, "price", "sell downgrad refund cost",
        noun="The listed price of a sale",
        titles={"is-half-house-cost": "A hotel is listed for sale at half the house cost",
                "is-half-hotel-cost": "A house is listed for sale at half the hotel cost"})),
    ("refund.received", Decision(
        "selling/refund", "A sale refunds the wrong amount", _REFUND, "cash amount", "sell downgrad refund cost",
        noun="The refund for a sale",
        titles={"none": "A sale refunds nothing", "negated": "A sale takes its refund away from the player",
                "is-half-house-cost": "Selling a hotel refunds half the house cost",
                "is-half-hotel-cost": "Selling a house refunds half the hotel cost"})),
    ("demolish.upgrades", Decision(
        "selling/result", "A sale leaves the wrong upgrades",
        "A sale removes the top upgrade. Selling a hotel puts the full number of houses back.", "upgrades",
        "sell downgrad house hotel",
        titles={"none": "A sold upgrade stays on the property", "bare": "A sale leaves no upgrades at all",
                "four": "Selling a hotel puts back four houses in place of the rules' number"})),
    ("must_sell.True", Decision(
        "forced-sale/skipped", "A player who is short of a debt is not made to sell", _FORCED, "question",
        "owe debt sell")),
    ("must_sell.False", Decision(
        "forced-sale/needless", "A player who can pay is made to sell", _FORCED, "question", "owe debt sell")),
    ("asks_what_to_sell.value", Decision(
        "forced-sale/not-asked", "Upgrades are sold to cover a debt without asking the player which",
        "Before each forced sale, the program gives the cash and the debt, lists the properties, and reads a choice.",
        "question", "owe debt sell rent")),
    ("asks_before_reroll.True", Decision(
        "doubles/no-menu", "A reroll is made at once, without the menu",
        "After a double the player gets the menu again, and may upgrade, sell or leave before they roll.", "turn step",
        "double reroll turn roll")),
    ("rolls_again.True", Decision(
        "doubles/no-reroll", "A double does not earn its reroll", _REROLL, "turn end", "double reroll turn",
        unseen=TURNS)),
    ("rolls_again.False", Decision(
        "doubles/extra-reroll", "A player rolls again without having earned it", _REROLL, "turn end",
        "double reroll turn", unseen=TURNS)),
    ("rolls_when_out.False", Decision(
        "doubles/reroll-when-out", "A player who goes bankrupt still rolls again",
        "Bankruptcy ends the turn at once, also on a double.", "turn end", "double reroll bankrupt", unseen=TURNS)),
    ("is_auctioned.True", Decision(
        "auction/skipped", "A property that was not bought is not auctioned", _AUCTION, "step question",
        "auction afford buy")),
    ("is_auctioned.False", Decision(
        "auction/needless", "A property is auctioned though the rule is off", _AUCTION, "step question",
        "auction afford buy")),
    ("bidders.value", Decision(
        "auction/bidders", "The bidders are the wrong ones, or in the wrong order", _BIDDERS, "name question",
        "auction bid",
        titles={"order": "Bidders are asked in the wrong order", "more": "A player who is out is asked to bid"})),
    ("can_bid.True", Decision(
        "auction/bidder-skipped", "A bidder who can pay the next bid is not asked", _CAN_BID, "name question",
        "auction bid")),
    ("can_bid.False", Decision(
        "auction/bidder-kept", "A bidder who can't pay the next bid is asked", _CAN_BID, "name question",
        "auction bid")),
    ("is_raise.True", Decision(
        "auction/bid-refused", "A bid above the high bid does not count", _RAISE, "name amount step", "auction bid")),
    ("is_raise.False", Decision(
        "auction/bid-accepted", "A bid that is not above the high bid counts", _RAISE, "name amount", "auction bid")),
    ("pays_salary_first.True", Decision(
        "movement/salary-late", "The salary is paid only after the space has acted",
        "The salary comes first, so it can pay for the property or the rent on which the roll ends.",
        "cash question step", "salary go move")),
    ("passes_over.False", Decision(
        "auction/passed-over", "The bidder after one who drops out is passed over",
        f"{_BIDDERS} After a bidder is erased from a list, the next one is at the same index.", "name question step",
        "auction bid")),
    ("drops_bidder.value", Decision(
        "auction/asked-again", "A bidder who has declined to raise is asked again",
        f"{_RAISE} One who has dropped out is never asked again.", "name question step", "auction bid")),
    ("is_settled.True bidding_goes_on.False", Decision(
        "auction/ends-late", "The last bidder left is asked again", _SETTLED, "question", "auction bid")),
    ("is_settled.False bidding_goes_on.True", Decision(
        "auction/ends-early", "The auction ends while a bidder is still to be asked", _SETTLED, "question",
        "auction bid")),
    ("honours_bid.value", Decision(
        "auction/not-sold", "An auction with a bid ends without a sale",
        f"A property stays unsold only if nobody has bid, and one bid is enough. {_WINNER}", "step owner cash",
        "auction decided bid", who="the highest bidder")),
    ("winner_without_bid.value", Decision(
        "auction/won-without-bid", "An auction without a bid has a winner",
        "Each auction starts with no leader. If nobody bids, the property stays unowned.", "step owner",
        "auction won leader")),
    ("settle_auction.paid", Decision(
        "auction/charge", "The winner of an auction pays the wrong amount", _WINNER, "cash", "auction won bid",
        noun="What the winner of an auction pays", titles={"none": "The winner of an auction does not pay"})),
    ("settle_auction.owner", Decision(
        "auction/owner", "An auctioned property gets the wrong owner", _WINNER, "owner", "auction won owner",
        titles={"none": "An auctioned property stays unowned",
                "lander": "An auctioned property goes to the player who landed on it, not to the winner"})),
    ("is_over.True", Decision(
        "ending/too-late", "The game does not end in time", _END, "end", _END_WORDS, unseen=TURNS)),
    ("is_over.False", Decision(
        "ending/too-early", "The game ends too early", _END, "end", _END_WORDS, unseen=TURNS)),
    ("shows_final_board.True", Decision(
        "ending/last-board", "The last board is not shown", "The board is shown once more before the winners.", "end",
        "winner display")),
    ("Winners.winners", Decision(
        "ending/winners", "The wrong players are named as winners", "Every remaining player with the highest net worth"
        " wins, in joining order. Net worth is cash, plus the cost of each property, plus the cost of its upgrades.",
        "winners", "winner worth value", noun=AS_IF,
        titles={"order": "The winners are named in the wrong order", "more": "Too many players are named as winners",
                "fewer": "A winner is left out", "nobody": "Nobody is named as a winner",
                "out": "A player who is out is named as a winner"})),
    ("Winners.after", Decision(
        "ending/plays-on", "The program goes on once the winners are named", "The winners are the last thing printed.",
        "step question", "winner")),
    ("Winners.status", Decision(
        "ending/exit-status", "The exit status is not 0", "Return 0 from main once the winners are named.", "exit",
        "main return exit")),
    ("BoardShown.cash", Decision(
        "display/cash", "The board shows the wrong cash", _STEADY, "cash", "cash money",
        noun="The cash on the board")),
    ("BoardShown.owner", Decision("display/owner", "The board shows the wrong owner", _STEADY, "owner", "owner")),
    ("BoardShown.upgrades BoardShown.marks", Decision(
        "display/upgrades", "The board shows the wrong upgrades", _MARKS, "upgrades layout", "house hotel")),
    ("BoardShown.position", Decision(
        "display/position", "The board shows a player on the wrong space", _STEADY, "position", "position display")),
    ("BoardShown.absent", Decision(
        "display/player-absent", "A player who is in the game is not on the board", _BOARD, "position",
        "player display")),
    ("BoardShown.present", Decision(
        "display/player-present", "A player who is out is still on the board", _OUT, "position",
        "player display remove")),
    ("BoardShown.twice", Decision(
        "display/player-twice", "A player is shown twice on the board",
        f"{_BOARD} Where each space keeps a list of its players, take a player off it before adding them anywhere.",
        "position", "player add remove")),
    ("BoardShown.order", Decision(
        "display/order", "Players on one space are in the wrong order", _BOARD, "layout", "player display")),
    ("BoardShown.number BoardShown.spaces", Decision(
        "display/rows", "The board's rows are wrong", _BOARD, "layout", "display space")),
    ("take_pot.received TookPot.amount", Decision(
        "free-parking/pot", "The pot holds the wrong amount", "With Put Money In Free Parking, the pot gets what"
        " players really pay for Pay spaces and jail. Whoever lands on Free Parking takes it all.", "amount cash step",
        "parking pot", noun="The pot", unseen=POT)),
    ("pay_bank.paid", Decision(
        "pay/charge", "A payment to the bank takes the wrong amount", "The amount or the fee leaves the player's cash.",
        "cash", "pay fee bank", noun="The amount paid to the bank", titles={"none": "The bank takes no money"})),
    ("imprison.position", Decision(
        "jail/position", "A player who is sent to jail is not put there", "Go To Jail puts the player in its jail.",
        "position", "jail")),
    ("has_served.True", Decision(
        "jail/kept", "The sentence lasts too long", _SENTENCE, "step question", "jail turn", unseen=SENTENCE)),
    ("has_served.False", Decision(
        "jail/released", "The sentence ends too early", _SENTENCE, "step question", "jail turn", unseen=SENTENCE)),
    ("can_pay_bail.True", Decision(
        "jail/no-bail", "Leaving jail early is not offered to a player who can pay", _BAIL, "question", "jail early",
        unseen=SENTENCE)),
    ("can_pay_bail.False", Decision(
        "jail/bail", "Leaving jail early is offered to a player who can't pay", _BAIL, "question", "jail early",
        unseen=SENTENCE)),
    ("rolls_out_of_jail.True", Decision(
        "jail/stuck", "A double leaves the player in jail", _JAIL_DOUBLE, "step", "jail double", unseen=SENTENCE)),
    ("rolls_out_of_jail.False", Decision(
        "jail/freed", "A roll that is no double frees the player", _JAIL_DOUBLE, "step", "jail double",
        unseen=SENTENCE)),
)
# fmt: on

# What each event's message is called. Two that answer the same question share a name, so leaving both out is one fault.
_MESSAGES: dict[tuple[type[e.Event], ...], tuple[str, str]] = {
    (q.AskPlayerCount,): ("count", "The question of how many play"),
    (q.AskName,): ("name", "The question of a player's name"),
    (e.BoardShown,): ("board", "The board"),
    (q.AskMove,): ("menu", "The menu"),
    (e.Rolled,): ("roll", "The message of a roll"),
    (e.OwnProperty,): ("own", "The message that a player already owns a property"),
    (q.AskBuy, e.CannotAfford): ("offer", "The message for an unowned property"),
    (e.Bought,): ("purchase", "The message of a purchase"),
    (e.PaidRent,): ("payment", "The message that rent is paid"),
    (e.WentBankrupt,): ("message", "The message of a bankruptcy"),
    (q.AskUpgrade, e.NothingToUpgrade): ("reply", "A reply to move 2"),
    (q.AskSale, e.NothingToSell): ("reply", "A reply to move 3"),
    (q.AskForcedSale,): ("list", "The request for a forced sale"),
    (e.AuctionStarted,): ("start", "The start of an auction"),
    (q.AskBid,): ("request", "The request for a bid"),
    (e.AuctionWon,): ("result", "The message that an auction is won"),
    (e.NotSold,): ("no-sale", "The message that nobody bought a property"),
    (e.Winners,): ("list", "The list of winners"),
    (e.TookPot,): ("message", "The message that a player gets the pot"),
    (e.PaidBank, e.BankruptToBank): ("message", "The message of a Pay space"),
    (e.SentToJail,): ("sending", "The message that a player is sent to jail"),
    (e.InJail,): ("sentence", "The message that a player is in jail"),
    (q.AskBail,): ("offer", "The offer to leave jail early"),
    (e.PaidFee, e.BankruptInJail): ("fee", "The message of the jail fee"),
    (e.StuckInJail, e.RolledOutOfJail): ("roll", "The outcome of a roll in jail"),
}
MOVES = {"roll": q.ROLL, "upgrade": q.UPGRADE, "sell": q.SELL, "leave": q.LEAVE}
_OPERANDS = {
    "space": "property",
    "high": "high bid",
    "minimum": "least bid",
    "options": "properties",
    "turns": "number of turns",
    "total": "sum",
    **dict.fromkeys(MOVES, "numbers"),
}
_NAMES = ("player", "owner", "leader", "space")
_RUNS_ON = "A case of a switch that lacks its break runs on into the next."
_RULES_BEHIND: dict[tuple[type[e.Event], str], str] = {
    **{(q.AskMove, move): MENU for move in MOVES},
    (q.AskBid, "player"): f"{_BIDDERS} One who has dropped out is never asked again.",
    (q.AskBid, "unexpected"): _BIDDERS,
    (q.AskUpgrade, "unexpected"): f"That list is only the reply to move 2. {_RUNS_ON}",
    (q.AskSale, "unexpected"): f"That list is only the reply to move 3. {_RUNS_ON}",
    (e.AuctionStarted, "unexpected"): _AUCTION,
    (e.PaidRent, "unexpected"): "Rent is paid once, on another player's property, by a player who can pay it.",
    (q.AskBid, "leader"): _RAISE,
    (q.AskBid, "minimum"): "The least bid is the high bid so far + 1, and $1 before anyone has bid.",
    (e.AuctionWon, "unexpected"): f"{_SETTLED} Without a bid, nobody wins.",
    (q.AskForcedSale, "debt"): _DEBT,
    (q.AskForcedSale, "cash"): _DEBT,
    (e.InJail, "turns"): f"Each sentence starts afresh, and boards after moves 2 and 3 count too. {_SENTENCE}",
}
_UNSEEN_IN = {"free-parking": POT, "jail": SENTENCE}

PLACES = {
    "setup": "while setting up",
    "display": "in or just after a board",
    "movement": "in a roll",
    "buying": "at a property that is for sale",
    "rent": "at an owned property",
    "upgrading": "while upgrading",
    "selling": "while selling an upgrade",
    "forced-sale": "in a forced sale",
    "bankruptcy": "as a player goes out",
    "doubles": "on doubles",
    "auction": "in an auction",
    "ending": "at the end of the game",
    "pay": "on a Pay space",
    "free-parking": "on Free Parking",
    "jail": "in jail",
}
TOPIC_WORDS = {topic: topic.split("-")[-1].removesuffix("ing") for topic in PLACES} | {
    "setup": "read name player",
    "display": "display print show board",
    "movement": "move roll turn",
    "selling": "sell downgrad",
    "forced-sale": "owe debt sell",
    "bankruptcy": "bankrupt leave remove",
    "doubles": "double reroll",
    "auction": "auction bid",
    "ending": "winner over",
}
"""Likely to be in the code for a topic, where a decision has no words of its own."""
STOPS = ("crash", "hang", "exit")
"""The aspects of any event at which a program's output ends."""
TURN_CHANGE = "next_player"
"""The one rule at which it may end too: the code between two turns prints nothing."""


def _of_message(kinds: tuple[type[e.Event], ...], slug: str, name: str) -> dict[str, Decision]:
    topic = kinds[0].topic
    fields = [operand for kind in kinds for key in LINES[kind] if key != "option" for operand in operands(key)]
    titles = {"missing": ("missing", "is left out"), "unexpected": ("unexpected", "is printed out of place")}
    listed = ["options"] if issubclass(kinds[0], q.Choice) else []
    words = {operand: _OPERANDS.get(operand, operand) for operand in (*fields, *listed)}
    titles |= {operand: (word.replace(" ", "-"), f"has the wrong {word}") for operand, word in words.items()}
    decisions = {
        ending: Decision(
            f"{topic}/{slug}-{ending}",
            f"{name} {title}",
            rule=_RULES_BEHIND.get((kinds[0], aspect), ""),
            released="name turn" if aspect in _NAMES else "amount" if aspect in fields else "step question",
            noun=""
            if aspect in (*_NAMES, *MOVES)
            else f"The {ending.replace('-', ' ')} in {name[0].lower()}{name[1:]}",
            titles={
                f"is-{other}": f"{name} gives the {word} as the {ending.replace('-', ' ')}"
                for other, word in words.items()
                if aspect in fields and other != aspect
            },
            unseen=TURNS if kinds == (q.AskMove,) and aspect not in MOVES else _UNSEEN_IN.get(topic, ""),
        )
        for aspect, (ending, title) in titles.items()
    }
    return {f"{kind.__name__}.{aspect}": decisions[ending] for kind in kinds for aspect, (ending, _) in titles.items()}


def _of_stops() -> dict[str, Decision]:
    decisions = {}
    for topic, place in PLACES.items():
        decisions[f"{topic}.crash"] = Decision(f"crash/{topic}", f"The program crashes {place}", kind="crash")
        decisions[f"{topic}.hang"] = Decision(f"hang/{topic}", f"The program hangs {place}", kind="hang")
        early = "before it has named the winners" if topic == "ending" else place
        decisions[f"{topic}.exit"] = Decision(f"{topic}/exit", f"The program exits {early}", released="exit")
    for kind, verb in (("crash", "crashes"), ("hang", "hangs")):
        title = f"The program {verb} as play passes to the next player"
        decisions[f"{TURN_CHANGE}.{kind}"] = Decision(
            f"{kind}/movement.next-turn", title, words="turn next current", kind=cast(FindingKind, kind)
        )
    return decisions


DECISIONS: dict[str, Decision] = {
    **{key: row for kinds, words in _MESSAGES.items() for key, row in _of_message(kinds, *words).items()},
    **_of_stops(),
    **{key: decision for keys, decision in _ROWS for key in keys.split()},
}
"""By `site.aspect`. A stop at an event goes by its topic in place of the site's name."""


@cache
def aspects_of(decision: Decision) -> list[tuple[str, str]]:
    """Each site's name and aspect that has this decision."""
    return [(key.partition(".")[0], key.partition(".")[2]) for key, other in DECISIONS.items() if other is decision]
