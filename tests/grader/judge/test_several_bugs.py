"""C++ programs with the kinds of bug that real ones have, graded as a class is: built, probed and located."""

import json
import re
from pathlib import Path

import pytest

from examples.make_class import Edit, Variant, load_variants, write_variant

pytestmark = pytest.mark.slow

VARIANTS = {each.name: each for each in load_variants(Path(__file__).parents[3] / "benchmarks" / "several.yaml")}

# Each program's whole set of findings, with the function at fault.
FINDINGS = {
    "lists-and-refunds": {
        "selling/house-refunds-half-hotel": "sellOneOf",
        "selling/price.is-half-house-cost": "upgradesToSell",
    },
    "first-entry-dropped": {"upgrading/unlisted.first-option": "buyUpgrade"},
    "reroll-when-bankrupt": {"doubles/reroll-when-out.double": "Game::takeTurn"},
    "rent-not-moved": {"rent/not-moved-when-upgraded.not-forced-sale": "Game::chargeRent"},
    "never-offers": {"buying/not-implemented": None},
    "crash-on-a-tie": {"crash/ending": "Game::play"},
    "three-unforeseen": {
        "auction/charge.plus-1": "holdAuction",
        "upgrading/charge.none.last-house-next": "buyUpgrade",
        "rent/amount.plus-base-rent.hotel": "Game::rentFor",
    },
    "stale-state": {
        "selling/result.four": "sellOneOf",
        "doubles/no-reroll.leaving-in-last-turn": "Game::takeTurn",
        "bankruptcy/upgrades-stay.hotel": "Game::removeFromGame",
    },
    "one-branch-each": {
        "upgrading/lists-count-from-one": "chooseOffer",
        "selling/refund.times-2.forced": "sellToCoverDebt",
        "auction/none-when-unaffordable": "Game::offerProperty",
        "movement/salary.minus-one-salary.on-go": None,
    },
    "one-bug-many-faces": {
        "upgrading/whole-set-assumed": "Board::ownsWholeSet",
        "selling/list-out-of-date.forced": "sellToCoverDebt",
    },
    "shortfall-as-debt": {"forced-sale/list-debt.shortfall": "sellToCoverDebt"},
    "rent-unwritten": {"rent/not-implemented": None},
    "rent-only-printed": {"rent/payer-not-charged": "Game::chargeRent"},
    "debts-unwritten": {"forced-sale/skipped": None, "bankruptcy/pays-into-debt": "Game::chargeRent"},
    "selling-unwritten": {"selling/not-implemented": None, "forced-sale/not-implemented": None},
    "leaving-unwritten": {"bankruptcy/leaving-ignored": None},
    "stuck-between-turns": {"hang/movement.next-turn": "Game::play"},
    "no-winner-on-a-tie": {"ending/winners.nobody.tie": "Game::announceWinners"},
    "hotel-cost-needed": {"upgrading/unlisted.short-of-hotel": "upgradesToBuy"},
    "house-cost-needed": {"upgrading/hotel-needs-only-house-cost": "upgradesToBuy"},
    "hotel-a-house-early": {"upgrading/result.hotel.last-house-next": "buyUpgrade"},
    "auction-flag-reversed": {"auction/rule-reversed": "Game::offerProperty"},
    "auction-always": {"auction/rule-ignored": "Game::offerProperty"},
    "third-refund": {"selling/refund.too-low": "sellOneOf"},
    "roll-falls-through": {"upgrading/nothing-unexpected.roll": None},
    "upgrade-falls-through": {"selling/reply-unexpected.upgrade": None},
    "sell-falls-through": {"bankruptcy/needless.move-3": "Game::takeTurn"},
    "crash-at-first-bid": {"crash/auction": "askForBid"},
    "rent-column": {"rent/amount.is-hotel-cost.bare": None},
    "lander-pays": {"auction/charge.none.not-mover": "holdAuction"},
    "selling-even-across-sets": {"selling/unlisted.behind-other-set.even": "hasMostUpgrades"},
    "hotel-hides-its-lot": {"ending/winners.low-hotels": "Game::netWorth"},
    "bankrupt-stays-in": {"movement/turn-order.out.bankruptcy-in-game.next-is-out": None},
    "one-player-too-many": {"setup/name-unexpected": None},
    "crash-after-the-board": {"crash/display": "Game::takeTurn"},
    "auctioned-not-in-set": {"upgrading/whole-set-missed.set-auctioned": "holdAuction"},
    "set-of-one-never-whole": {"upgrading/whole-set-missed.lone": "Board::ownsWholeSet"},
    "forced-hotel-leaves-nothing": {"selling/result.bare.forced.hotel": "sellOneOf"},
    "wrong-tests": {
        "auction/bidder-skipped.short-of-cost": "holdAuction",
        "upgrading/unlisted.after-unlisted": "upgradesToBuy",
    },
    "stale-auction-and-four-houses": {
        "auction/request-least-bid.too-high.auction-won-in-game": "holdAuction",
        "upgrading/charge.four-houses": "buyUpgrade",
    },
    "first-entry-charged": {
        "upgrading/charge.anothers.later-choice": "buyUpgrade",
        "ending/winners.nobody.richest-is-out": "Game::announceWinners",
    },
    "out-but-drawn": {"display/player-present": None},
    "spins-in-the-auction": {"hang/auction": "holdAuction"},
    "full-circle-and-last-house": {
        "rent/received.none.full-circle": None,
        "selling/refund.is-half-hotel-cost.hotel-next": "sellOneOf",
    },
    "leaver-still-counted": {"ending/too-late.leaving": None},
    "half-sorted": {"upgrading/order": None},
    "stale-rents": {"rent/amount.before-sale": "sellOneOf", "ending/winners.at-bid": "holdAuction"},
    "chance-conditions": {
        "movement/salary.plus-one-salary.from-go.not-on-go": None,
        "selling/unlisted.ahead.even": "hasMostUpgrades",
    },
    "hotel-one-house-short": {"selling/hotel-leaves-one-too-few": "sellOneOf"},
    "leaver-drawn-and-overcharged": {
        "auction/winner-pays-list-price": "holdAuction",
        "display/players-out-still-shown.leaving-in-game": "displayBoard",
    },
    "bidders-who-left-counted": {
        "auction/ends-late.leaving-in-game": "holdAuction",
        "ending/winners": "Game::netWorth",
    },
    "last-house-and-hotel-swapped": {
        "auction/next-bidder-skipped": "holdAuction",
        "upgrading/charge.is-cost-other-kind-upgrade.near-hotel": "buyUpgrade",
    },
    "arrival-order-and-lot-cost": {"display/order": None, "upgrading/unlisted.short-of-cost": "upgradesToBuy"},
    "auction-stub": {"auction/no-bidding": None, "buying/offer-missing.exact-cash": "Game::offerProperty"},
    "forced-sale-takes-first": {"upgrading/choice.first.forced": "sellOneOf"},
    "choice-indexes-all-properties": {"upgrading/result.none.after-unlisted": "buyUpgrade"},
    "last-property-counted": {
        "auction/ends-early.last-bidder": "holdAuction",
        "auction/won-without-bid": "holdAuction",
        "ending/winners.some-properties": "Game::netWorth",
    },
    "dear-one-hides-its-set": {"upgrading/unlisted.dear-neighbour": "upgradesToBuy"},
    "stale-forced-list-and-sold-worth": {
        "selling/list-out-of-date.forced": "sellToCoverDebt",
        "ending/winners.sold": "sellUpgrade",
    },
    "hotels-alone-are-not-sold": {"forced-sale/skipped.only-hotels": "sellToCoverDebt"},
    "every-second-property-handed-over": {"bankruptcy/properties": "Game::chargeRent"},
    "list-is-a-stub": {"upgrading/answer-not-read": "buyUpgrade"},
    "old-menu": {"display/menu-numbers": None, "upgrading/unlisted.after-other-set": "upgradesToBuy"},
    "silent-without-properties": {
        "upgrading/reply-missing.empty-list": "buyUpgrade",
        "bankruptcy/properties": "Game::chargeRent",
    },
    "multiplier-lines-confused": {"rent/follows-go-multiplier": None},
    "old-moves": {"upgrading/not-on-menu": None, "selling/not-on-menu": None},
    "first-bidder-is-nobody": {"auction/not-sold.first-player": "holdAuction"},
    "refunds-to-a-copy": {"selling/refund.none.forced": "sellToCoverDebt"},
    "set-ends-compared": {
        "forced-sale/exactly-the-rent-is-too-little": "sellToCoverDebt",
        "upgrading/overlisted.affords-other.too-dear": "upgradesToBuy",
        "upgrading/whole-set-assumed": "Board::ownsWholeSet",
    },
    "nobody-is-asked": {"doubles/no-menu": "Game::takeTurn", "forced-sale/not-asked": "sellToCoverDebt"},
    "erase-then-step": {"auction/passed-over.three-players": "holdAuction", "wording/extra-578df7": None},
    "passes-counted": {
        "auction/asked-again": "holdAuction",
        "selling/hotel-leaves-nothing": "sellOneOf",
        "selling/nothing-unexpected.rent": "sellToCoverDebt",
    },
    "rolls-added-up": {
        "movement/dice.too-high.rerolls": "Game::rollAndMove",
        "bankruptcy/needless.exact-cash": "Game::chargeRent",
    },
    "marks-lag-behind": {"display/upgrades.upgrade-in-game": "upgradeMarks"},
    "lander-leads-and-stale-count": {
        "auction/request-leader": "askForBid",
        "upgrading/empty-list.in-move-3.sale-in-game": "sellUpgrade",
    },
    "no-money-moves-unseen": {"upgrading/not-charged": "buyUpgrade", "selling/refund.none": "sellOneOf"},
    "odd-refund-and-no-for-yes": {
        "buying/no-taken-for-yes": "askYesOrNo",
        "selling/refund.plus-1.in-move-3": "sellUpgrade",
    },
    "neighbours-make-a-set": {
        "display/player-present.at-go": "displayBoard",
        "rent/amount.times-set-multiplier": "Game::rentFor",  # not the intraset ids, which one board shuffles too
    },
    "arrival-order-and-no-reroll-on-go": {
        "doubles/no-reroll.landing-on-go": "Game::rollAndMove",
        "display/order": None,
    },
    "costs-kept-by-set": {"upgrading/charge.anothers": None},
    "wrong-switch-and-wrong-prices": {
        "upgrading/even-follows-parking-rule": "upgradesToBuy",
        "selling/price.in-move-3": None,  # its function comes a close fourth, behind those that speak of refunds
    },
    "stale-list-and-stale-worth": {
        "selling/overlisted.behind.forced-again": "sellToCoverDebt",
        "ending/winners.nobody.richest-was-out": "Game::announceWinners",
    },
    "stale-levels": {"selling/unlisted.even.sale-in-turn": "hasMostUpgrades"},
    "selling-in-upgrading-words": {
        "selling/refund.negated.forced": "sellToCoverDebt",
        "wording/sell-heading": None,
        "wording/nothing-to-sell": None,
    },
    "stale-cash-and-stale-doubles": {
        "forced-sale/list-cash.too-low.forced-sale": "sellToCoverDebt",
        "doubles/no-reroll.ended-on-double": "Game::takeTurn",
    },
    "numbers-with-gaps": {"upgrading/numbers.in-a-sale": None},
    "two-slips-in-a-running-worth": {"ending/winners.at-bid": "holdAuction", "ending/winners.sold": "sellOneOf"},
    "auctioned-set-and-hotel-as-no-houses": {
        "upgrading/unlisted.hotel-in-set": "hasFewestUpgrades",
        "upgrading/whole-set-missed.set-auctioned": "Board::ownsWholeSet",
    },
    "stray-line-before-a-wrong-bankruptcy": {
        "selling/nothing-unexpected.rent": "sellToCoverDebt",
        "bankruptcy/properties": "Game::chargeRent",
    },
    "hotel-stays-on-the-board": {"display/upgrades.hotel-sold": "sellOneOf"},
    "sums-carried-over": {"ending/winners.carried-over": "Game::netWorth", "upgrading/charge.anothers": "buyUpgrade"},
    "hotel-stays-and-earns": {
        "selling/result.none.hotel": "sellOneOf",
        "bankruptcy/upgrades-outlast-owner": "Game::removeFromGame",
    },
    "whole-cost-for-a-hotel": {"selling/refund.is-whole-cost.hotel.in-move-3": "sellUpgrade"},
    "leader-of-the-last-auction": {"auction/won-without-bid.auction-won-in-game": "holdAuction"},
    "first-player-leads-at-the-start": {"auction/won-without-bid": "holdAuction"},
    "last-bidder-left-wins": {"auction/last-bidder-wins-unasked": "holdAuction"},
    "dropped-for-good": {"auction/bidder-skipped.auction-over-in-game": "holdAuction"},
    "two-slips-after-leaving": {"auction/owner.leaving-in-game": "holdAuction", "display/exit.leaving": None},
    "stale-rent-and-stale-worth": {"rent/amount.before-sale": "sellOneOf", "ending/winners.sold": "sellOneOf"},
    "bare-hotel-still-counted": {"selling/hotel-leaves-nothing": "sellOneOf"},
    "leader-by-place": {"auction/result-player.lead-after-gap": "holdAuction"},
    "hotel-as-one-house": {"selling/overlisted.behind.hotel-in-set": None},
    "bankrupt-stays-on-the-board": {"display/player-present.went-bankrupt": None},
    "sets-in-the-order-bought": {"upgrading/order.acquired-in-set": None},
    "stale-list-with-fresh-prices": {"selling/list-out-of-date.forced": "sellToCoverDebt"},
    "ends-early-and-ends-late": {
        "doubles/rerolls-counted-after-turn": "Game::isOver",
        "ending/too-late.enough-out.several-left": "Game::isOver",
    },
    "refund-of-the-next-upgrade": {"selling/refund.is-half-next-cost": "sellOneOf"},
    "set-flag-kept-by-purchases": {"rent/amount.without-set-multiplier.set-unbought": "Game::rentFor"},
    "crash-behind-a-skipped-bidder": {"auction/next-bidder-skipped": "holdAuction", "crash/auction": "holdAuction"},
    "stops": {
        "hang/auction": "holdAuction",
        "crash/bankruptcy": "Game::chargeRent",
        "ending/winners.low-houses": "upgradesValue",
    },
    "skipped-turns-and-too-few-from-the-start": {
        "ending/too-late.too-many-out": "Game::isOver",
        "ending/skipped-turns-count": "Game::play",
    },
    "rounds-and-worth": {"ending/limit-counts-rounds": "Game::isOver", "ending/worth-omits-upgrades": "Game::netWorth"},
    "shortfall-in-each-request": {"forced-sale/list-debt.shortfall": "sellToCoverDebt"},
    "laps-lost-on-go": {"movement/salary.too-low.laps.on-go": "Game::advance"},
    "leavers-win-with-what-they-had": {"ending/players-who-are-out-win": "Game::announceWinners"},
    "tells-the-debt-and-sells-unasked": {
        "forced-sale/not-asked": "sellToCoverDebt",
        "rent/amount.houses": "Game::rentFor",
    },
    "forced-sale-of-a-copy": {"selling/result.forced": "sellToCoverDebt"},
    "houses-beside-a-hotel-and-its-refund": {
        "selling/refund.too-low.hotel": "sellOneOf",
        "display/houses-stay-beside-hotel": None,
    },
    "auction-order-and-auctioned-set": {
        "auction/starts-with-lander": "holdAuction",
        "upgrading/whole-set-missed.set-auctioned": "Board::ownsWholeSet",
    },
    "two-lost-rerolls": {"doubles/no-reroll.landing-on-go": None, "doubles/no-reroll.unequal-numbers": None},
    "two-skipped-bidders": {
        "auction/drops-who-has-exactly-enough": "holdAuction",
        "auction/bidder-skipped.no-bids-in-game": "holdAuction",
    },
    "auction-despite-the-rule-and-a-bidder-passed-over": {
        "auction/passed-over.poor-bidder": "holdAuction",
        "auction/needless.unaffordable": "Game::offerProperty",
    },
    "auctioned-never-released": {"bankruptcy/owner-stays.auctioned": "Game::removeFromGame"},
    "leaving-is-no-turn": {"ending/too-late.last-turn.leaving-before-in-game": "Game::takeTurn"},
    "nothing-left-to-sell-and-bare-hotel": {
        "selling/hotel-leaves-nothing": "sellOneOf",
        "upgrading/empty-list.forced-again": "sellToCoverDebt",
    },
    "house-first-even-with-none": {"upgrading/result.house.no-houses": "buyUpgrade"},
    "a-reroll-has-its-own-landing": {
        "forced-sale/skipped.reroll-in-turn": "Game::chargeRent",
        "rent/amount.is-base-rent.bare.reroll-in-turn": "Game::chargeRent",
    },
    "one-sale-and-a-wiped-estate": {"forced-sale/only-one": "sellToCoverDebt"},
    "sold-unasked-from-a-copy": {"forced-sale/not-asked": "sellToCoverDebt"},
    "owner-by-place-and-a-turn-skipped": {
        "movement/turn-order.skipped.going-out": None,
        "rent/received.none.going-out-in-game": "Game::chargeRent",
    },
    "salary-after-rent": {"movement/salary-late": None},
    "narrow-types": {
        "upgrading/order.text": "Board::propertiesOf",
        "doubles/no-reroll.many-rerolls.reroll-in-turn": None,
        "rent/amount.too-low.large-amount": "Game::chargeRent",
    },
    "erased-in-a-loop-that-skips-the-leader": {"auction/passed-over": "holdAuction"},
    "first-run-of-a-set": {"upgrading/whole-set-assumed": "Board::ownsWholeSet"},
    "choice-from-the-unfiltered-list": {"upgrading/choice.unlisted.ahead": "sellOneOf"},
    "no-sale-for-a-hopeless-debt-and-a-heading-each": {
        "forced-sale/skipped.hopeless": "sellToCoverDebt",
        "wording/extra-44a182": None,
    },
    "hotel-refund-and-lost-proceeds": {
        "selling/refund.is-half-house-cost.hotel": "sellOneOf",
        "bankruptcy/cash.without-refunds": "Game::chargeRent",
    },
    "hotel-rent-and-half-a-house": {
        "rent/amount.too-high.hotel": "Game::rentFor",
        "rent/amount.too-low.bare.sold-from": "Game::rentFor",
    },
    "short-list-without-a-prompt": {
        "upgrading/unlisted.after-other-set": "upgradesToBuy",
        "wording/choice-prompt": None,
    },
    "four-houses-back": {"selling/result.four": "sellOneOf"},
    "asked-twice-between-boards": {"upgrading/reply-unexpected.upgrade": None},
    "four-back-by-force-and-a-hotel-overlooked": {
        "selling/overlisted.behind.hotel-in-set": "hasMostUpgrades",
        "selling/result.forced.not-four-houses": "sellOneOf",
    },
    "dice-outlast-the-player": {"movement/turn-order.out.out-on-double": None},
    "salary-lost-before-a-terse-sale": {"movement/salary.none": None},
    "houses-free-between-boards": {"upgrading/charge.none.house-next": "buyUpgrade"},
    "set-counted-from-one": {"upgrading/whole-set-missed": "Board::ownsWholeSet"},
    "salary-without-a-lap": {"movement/salary.is-one-salary.no-lap": None},
    "only-the-exact-rent": {"bankruptcy/needless.rent": "Game::chargeRent"},
    "crash-on-a-second-deed": {"crash/buying": "Game::offerProperty"},
    "reroll-goes-to-the-player-before": {"movement/turn-order.previous.bankruptcy.double": "Game::takeTurn"},
    "doubles-counted-from-below": {"doubles/extra-reroll.rerolls-spent": "Game::takeTurn"},
    "some-rerolls-count-as-turns": {"doubles/no-reroll.one-turn-left": "Game::takeTurn"},
    "hotels-and-dear-upgrades-listed": {
        "upgrading/overlisted.hotel": "upgradesToBuy",
        "upgrading/overlisted.too-dear": "upgradesToBuy",
    },
    "players-in-order-of-arrival": {"display/order": "displayBoard"},
    "every-second-deed-lost": {"bankruptcy/properties.every-second-in-set": "Game::chargeRent"},
    "ruinous-rent-after-a-sale": {"rent/amount.too-high.sold-from": "Game::rentFor"},
    "only-neighbours-make-a-set": {"upgrading/whole-set-missed.scattered-set": "Board::ownsWholeSet"},
    "no-cash-hidden-and-a-turn-skipped": {
        "movement/turn-order.going-out": None,
        "display/player-absent.going-out-in-game.no-cash": "printPlayersOn",
    },
    "last-players-upgrades-cleared": {"bankruptcy/others-upgrades": "Game::removeFromGame"},
    "a-whole-lap-pays-twice": {
        "movement/salary.plus-one-salary.back-again": "Game::advance",
        "bankruptcy/properties.nothing-to-give": "Game::chargeRent",
    },
    "overcharged-and-removed": {
        "auction/winner-pays-list-price": "holdAuction",
        "rent/amount.as-houses": "Game::rentFor",
    },
    "wrong-variable-three-times": {
        "auction/owner.lander": "Game::offerProperty",
        "upgrading/unlisted.short-of-cost": "upgradesToBuy",
        "bankruptcy/properties.upgraded-rent": "Game::chargeRent",
    },
    "minus-one-house": {"selling/hotel-leaves-one-too-few": "sellOneOf"},
    "two-formulas-for-rent": {
        "rent/amount.times-set-multiplier.split-set": "Game::rentFor",
        "rent/amount.before-leaving": "Game::removeFromGame",
    },
    "hotel-unshown-beside-wrong-lists": {
        "upgrading/overlisted": "upgradesToBuy",
        "display/upgrades.released": None,
        "display/upgrades.hotel": None,
    },
    "never-a-whole-set": {
        "upgrading/not-implemented": "upgradesToBuy",
        "rent/multiplier-ignored": "Game::rentFor",
    },
    "upgrades-listed-from-copies": {"upgrading/list-out-of-date": "buyUpgrade"},
    "a-ghost-and-a-shortfall": {
        "display/player-twice.not-at-go.going-out-in-game": "printPlayersOn",
        "bankruptcy/cash.debt": "Game::chargeRent",
        "rent/amount.too-high.hotel-sold": "sellOneOf",
    },
    "multiplier-stored": {"rent/amount.compounded": "Game::rentFor"},
    "forced-list-never-cleared": {"selling/overlisted.twice.forced-again.upgraded": "sellToCoverDebt"},
    "multiplier-fixed-at-two": {"rent/multiplier-always-two": "Game::rentFor"},
    "a-list-for-each-set": {"upgrading/reply-unexpected.upgrade": "buyUpgrade"},
    "owners-shown-by-place": {"display/owner.first-is-out": None},
    "go-in-the-first-set": {"upgrading/whole-set-missed.first-set": "Board::ownsWholeSet"},
    "list-stops-at-a-partial-set": {"upgrading/unlisted.after-unowned-set": "upgradesToBuy"},
    "every-move-counts-as-a-double": {"doubles/no-reroll.move-2-in-turn": "Game::takeTurn"},
    "forced-sale-for-the-base-rent": {
        "forced-sale/skipped.affords-base-rent": "Game::chargeRent",
        "upgrading/even-across-sets-in-both-lists": "hasFewestUpgrades",
    },
    "hotel-rent-outlasts-a-forced-sale": {
        "rent/amount.times-set-multiplier.split-set": "Game::rentFor",
        "rent/amount.before-sale": "Game::rentFor",
    },
    "auction-waits-for-players-who-left": {"auction/ends-late.leaving-in-game": "holdAuction"},
    "owners-vanish-in-an-auction": {"display/owner.auction": "Game::offerProperty"},
    "worth-of-the-last-set": {"ending/winners.some-properties": "Game::netWorth"},
    "lander-left-out-of-two": {"auction/lander-left-out": None},
    "turns-wrap-at-the-players-left": {"movement/turn-order.going-out-in-game": None},
    "whole-set-test-reversed": {"upgrading/whole-set-missed": "Board::ownsWholeSet"},
    "one-bid-is-no-sale": {"auction/not-sold": "holdAuction", "doubles/one-too-few": "Game::takeTurn"},
    "lander-pays-and-vanishes": {"auction/lander-gets-property": "Game::offerProperty"},
    "out-at-once-with-nothing": {"display/player-absent.no-cash": None},
    "ends-one-player-late": {"ending/too-late.enough-out.several-left": "Game::isOver"},
    "rejection-is-never-cleared": {"upgrading/unlisted.after-unlisted": "upgradesToBuy"},
    "rent-from-stray-values": {"rent/amount.too-high": "Game::chargeRent"},
    "first-owner-is-never-found": {
        "rent/received.none.first-player.upgraded": "Game::chargeRent",
        "upgrading/unlisted": "upgradesToBuy",
    },
}

LANDER_PAYS_ON_A_REROLL = """
std::vector<Player> before = players;
bool wasUnowned = !board.at(player.position).owner;
landOn(board.at(player.position), player);
Player* winner = board.at(player.position).owner;
if (player.isRerolling && wasUnowned && winner && winner != &player) {
  int bid = before[winner - &players[0]].cash - winner->cash;
  winner->cash += bid;
  player.cash -= bid;
}
"""


@pytest.fixture
def graded(hoarding, tmp_path):
    def graded(variant, *flags):
        write_variant(variant, tmp_path / "class" / variant.name)
        result = hoarding("grade", tmp_path / "class", "--out", tmp_path / "out", *flags)
        assert result.exit_code == 0, result.output
        return json.loads((tmp_path / "out" / "results.json").read_bytes())["submissions"][0]

    return graded


@pytest.mark.parametrize("name", VARIANTS)
def test_each_bug_is_one_finding_that_says_where_to_look(graded, name):
    findings = {finding["id"]: finding for finding in graded(VARIANTS[name])["findings"]}
    assert findings.keys() == FINDINGS[name].keys()
    for id, function in FINDINGS[name].items():
        functions = [location["function"] for location in findings[id]["locations"]]
        assert len(functions) <= 3
        assert function is None or function in functions


def test_a_feature_is_called_not_implemented_only_if_the_source_lacks_its_message(graded):
    written = VARIANTS["selling-unwritten"]
    heading = 'std::cout << "Which property do you want to sell?" << std::endl;'
    edits = (*written.edits, Edit("Upgrades.cpp", heading, f"// {heading}"))
    findings = {one["topic"]: one for one in graded(Variant("unwritten", "", edits))["findings"]}
    assert findings["selling"]["title"].startswith("Selling is not implemented")
    assert findings["selling"]["locations"] == []
    assert findings["forced-sale"]["title"].startswith("Forced sales do not work at all")
    assert "Upgrades.cpp has this feature's message" in findings["forced-sale"]["detail"]


@pytest.mark.parametrize(
    ("name", "topic"), [("set-of-one-never-whole", "upgrading"), ("multiplier-fixed-at-two", "rent")]
)
def test_a_bug_in_how_scenarios_are_often_staged_costs_no_other_topic(graded, name, topic):
    record = graded(VARIANTS[name], "--no-locate")
    assert [one["topic"] for one in record["topics"] if one["points"] < one["max_points"]] == [topic]


def test_a_crash_at_the_last_bidder_says_that_nobody_has_bid(graded):
    findings = graded(VARIANTS["crash-behind-a-skipped-bidder"], "--no-locate")["findings"]
    assert "nobody has bid" in next(one for one in findings if one["id"] == "crash/auction")["condition"]


@pytest.mark.parametrize("name", ["shortfall-as-debt", "laps-lost-on-go"])
def test_a_bug_that_always_shows_is_not_said_to_be_right_where_nothing_could_show_it(graded, name):
    (finding,) = graded(VARIANTS[name], "--no-locate")["findings"]
    assert re.search(r"This happened (\d+) of the \1 times", finding["detail"])


def test_a_game_that_ends_too_early_is_not_traced_to_the_code_that_picks_the_winners(graded):
    findings = {one["id"]: one for one in graded(VARIANTS["skipped-turns-and-too-few-from-the-start"])["findings"]}
    functions = {one["function"] for one in findings["ending/skipped-turns-count"]["locations"]}
    assert functions
    assert functions.isdisjoint({"Game::announceWinners", "Game::netWorth", "upgradesValue"})


def test_a_bug_that_shows_only_as_the_players_leave_does_not_cost_the_topic_of_those_games(graded):
    record = graded(VARIANTS["auctioned-never-released"], "--no-locate")
    assert ([one["topic"] for one in record["findings"]], record["score"]) == (["bankruptcy"], 99)


def test_a_wrong_choice_in_a_sale_costs_selling_and_says_what_was_taken(graded):
    (finding,) = graded(VARIANTS["choice-from-the-unfiltered-list"], "--no-locate")["findings"]
    assert finding["topic"] == "selling"
    assert re.search(r"which on the list is ([\w ]+)\. Your program goes on as if it were (?!\1)", finding["detail"])


def test_a_title_that_leaves_open_when_the_bug_shows_says_how_often_the_program_is_right(graded):
    (finding,) = graded(VARIANTS["every-second-property-handed-over"], "--no-locate")["findings"]
    wrong, chances = re.search(r"This happened (\d+) of the (\d+) times", finding["detail"]).groups()
    assert (finding["condition"], int(wrong) < int(chances)) == (None, True)


def test_a_bidder_who_is_asked_again_is_said_to_have_dropped_out(graded):
    details = {one["id"]: one["detail"] for one in graded(VARIANTS["passes-counted"], "--no-locate")["findings"]}
    assert re.search(r"(\w+) (has just )?dropped out.* Your program asked \1 to bid", details["auction/asked-again"])


def test_locating_changes_nothing_else(graded):
    located, plain = (graded(VARIANTS["lists-and-refunds"], *flags) for flags in ([], ["--no-locate"]))
    assert all(finding["locations"] for finding in located["findings"])
    assert [finding | {"locations": []} for finding in located["findings"]] == plain["findings"]
    assert located["score"] == plain["score"]


def test_a_jail_message_that_is_left_out_after_move_2_is_no_end_of_the_turn(graded):
    edits = (
        Edit("Game.cpp", "bool turnOver = false;", "bool turnOver = false, served = false;"),
        Edit("Game.cpp", "serveJailTime(player);", "if (!served) serveJailTime(player);\nserved = true;"),
    )
    record = graded(Variant("once", "Jail is served once a turn.", edits), "--suite", "update2", "--no-locate")
    assert [finding["id"] for finding in record["findings"]] == ["jail/sentence-missing.move-2"]


def test_a_title_without_a_condition_gets_the_change_with_which_its_example_goes_right(graded):
    (finding,) = graded(VARIANTS["every-second-property-handed-over"], "--no-locate")["findings"]
    assert re.search(r"gets this right in the same game without \w+'s earlier ", finding["detail"])


def test_a_finding_about_the_order_of_players_says_who_is_already_out(graded):
    details = {
        one["id"]: one["detail"] for one in graded(VARIANTS["bidders-who-left-counted"], "--no-locate")["findings"]
    }
    assert "already out of the game." in details["auction/ends-late.leaving-in-game"]


def test_a_finding_about_stale_state_says_what_happened_in_the_turn_that_it_goes_back_to(graded):
    details = {one["id"]: one["detail"] for one in graded(VARIANTS["stale-rents"], "--no-locate")["findings"]}
    assert re.search(r"may lie in turn \d+\. \w+ sells a (house|hotel) on ", details["rent/amount.before-sale"])


def test_an_example_starts_where_the_bug_first_led_the_move_astray(graded):
    (finding,) = graded(VARIANTS["refunds-to-a-copy"], "--no-locate")["findings"]
    assert re.search(r" sells a .* Your program printed “\w+ went bankrupt .* Your board shows ", finding["detail"])
    assert ", not $" not in finding["detail"]  # by the rules nobody went bankrupt, so they give no cash for that


def test_cash_that_one_bug_misdirects_is_not_put_down_to_another_whose_formula_does_not_give_it(graded):
    go = "player.cash += (rules.goMultiplier - 1) * board.salary();"
    edits = (
        *VARIANTS["a-reroll-has-its-own-landing"].edits[:2],
        Edit("Spaces.cpp", go, f"if (!player.isRerolling) {go}"),
        Edit("Game.cpp", "  landOn(board.at(player.position), player);", LANDER_PAYS_ON_A_REROLL),
    )
    record = graded(Variant("copy", "A reroll has two bugs of its own.", edits), "--no-locate")
    shown = {one["id"].split(".")[0]: "doubles/buying-on-a-reroll" in one["scenarios"] for one in record["findings"]}
    assert shown == {"auction/charge": True, "movement/salary": False}


def test_a_move_that_does_the_work_of_the_other_is_not_taken_for_borrowed_words(graded):
    edit = Edit("Game.cpp", "sellUpgrade(player, board, rules);", "buyUpgrade(player, board, rules);")
    record = graded(Variant("wrong-call", "Move 3 calls the function of move 2.", (edit,)), "--no-locate")
    assert "movement/other-move" in [finding["id"] for finding in record["findings"]]
    assert {finding["kind"] for finding in record["findings"]} == {"rule"}


def test_a_bug_that_shows_as_the_players_leave_does_not_cost_the_topic_of_its_condition(graded):
    assert graded(VARIANTS["dice-outlast-the-player"], "--no-locate")["score"] == 99


def test_a_crash_after_a_board_tells_who_had_just_gone_out(graded):
    crash = "takeTurn(players[current]);\nif (!players[current].inGame && !isOver()) {\n"
    crash += "displayBoard(board, players);\n__builtin_trap();\n}"
    variant = Variant(
        "gone", "It crashes once a player is out.", (Edit("Game.cpp", "takeTurn(players[current]);", crash),)
    )
    (finding,) = graded(variant, "--no-locate")["findings"]
    assert re.search(r" leaves.* It is now \w+'s move\. Your program crashed ", finding["detail"])


def test_a_reroll_that_is_lost_only_to_the_turn_limit_is_said_to_be(graded):
    test = "turnOver = doublesRolled > rules.maxRerolls;"
    counted = f"{test}\nif (!turnOver && !player.position && ++turnsPlayed && isOver()) turnOver = true;"
    variant = Variant("limit", "A reroll from Go counts as a turn.", (Edit("Game.cpp", test, counted),))
    findings = graded(variant, "--no-locate")["findings"]
    assert [one["condition"] for one in findings if one["topic"] == "doubles"] == ["one turn before the limit"]


def test_an_example_never_has_a_player_sell_who_can_pay(graded):
    findings = {one["id"]: one for one in graded(VARIANTS["selling-in-upgrading-words"], "--no-locate")["findings"]}
    detail = findings["selling/refund.negated.forced"]["detail"]
    assert re.search(r" sells a .* can pay, so .* Your program printed “You have ", detail)
    assert "must sell" not in detail


def test_a_rule_that_only_changes_what_stands_on_the_property_is_no_contrast(graded):
    (finding,) = graded(VARIANTS["hotel-stays-on-the-board"], "--no-locate")["findings"]
    assert "gets this right" not in finding["detail"]
    assert "A sale removes the top upgrade." in finding["detail"]


def test_a_title_that_is_mostly_belied_is_followed_by_where_the_bug_is_likeliest(graded):
    (finding,) = graded(VARIANTS["rent-from-stray-values"], "--no-locate")["findings"]
    counts = re.search(
        r"happened (\d+) of the (\d+) times .* most of the time when .* \((\d+) of (\d+) times\)", finding["detail"]
    )
    wrong, chances, wrong_there, chances_there = map(int, counts.groups())
    assert wrong_there <= wrong < chances / 2
    assert chances_there * 2 / 3 <= wrong_there


def test_an_example_of_wrong_cash_has_each_payment_since_the_last_board(graded):
    edits = (
        Edit("Spaces.cpp", "int rent = rentFor(property);", "int rent = rentFor(property), had = player.cash;"),
        Edit("Spaces.cpp", "player.cash -= rent;", "player.cash -= had < rent ? 0 : rent;"),
    )
    (finding,) = graded(Variant("unpaid", "No rent is taken after a forced sale.", edits), "--no-locate")["findings"]
    assert re.search(r" sells a .* goes from \w+ to \w+\. Your board shows ", finding["detail"])


def test_an_example_of_a_refused_bid_has_that_bid(graded):
    edit = Edit("Auction.cpp", "if (bid > highBid) {", "if (bid > highBid + 1) {")
    (finding,) = graded(Variant("least", "The least bid is refused.", (edit,)), "--no-locate")["findings"]
    assert re.search(r" bids \$(\d+), where the least allowed is \$\1\.", finding["detail"])


def test_an_example_has_the_cash_of_a_bidder_who_is_dropped_and_the_upgrades_of_a_neighbour(graded):
    stop = "for (Space* one : board.propertiesInSet(property.setId)) if (one->isUpgraded()) return property.rent;\n"
    whole = "if (board.ownsWholeSet(*property.owner"
    edits = (Edit("Auction.cpp", "cash >= highBid + 1", "cash > highBid + 1"), Edit("Spaces.cpp", whole, stop + whole))
    findings = graded(Variant("unsaid", "Two rules go by what no message says.", edits), "--no-locate")["findings"]
    details = {one["topic"]: one["detail"] for one in findings}
    assert re.search(r"(\w+) has \$(\d+)\. .* \1 is next in joining order, .* at least \$\2\.", details["auction"])
    assert re.search(r"In the set of [\w ]+, [\w ]+ has (a hotel|\d houses?)\.", details["rent"])


def test_an_example_of_a_wrong_sale_has_that_sale_though_a_wrong_list_follows_it(graded):
    sale = "sellOneOf(forSale, player, rules);"
    by_force = "Rules bare = rules;\nbare.housesBeforeHotel = 0;\nsellOneOf(forSale, player, bare);"
    variant = Variant("bare", "A forced sale of a hotel leaves no houses.", (Edit("Upgrades.cpp", sale, by_force),))
    (finding,) = graded(variant, "--no-locate")["findings"]
    assert re.search(r" sells a hotel on .* Your board shows no upgrades ", finding["detail"])


def test_a_location_in_a_header_names_that_header(hoarding, tmp_path):
    project = tmp_path / "class" / "ann"
    write_variant(VARIANTS["third-refund"], project)
    (project / "Upgrades.cpp").rename(project / "Upgrades.inc.h")
    others = "".join(path.read_text() for path in sorted(project.glob("*.cpp")))
    for path in project.glob("*.cpp"):
        path.unlink()
    (project / "main.cpp").write_text(f'#include "Upgrades.inc.h"\n{others}')
    (project / "Makefile").write_text("hoarding.out: main.cpp\n\tg++ -std=c++17 main.cpp -o hoarding.out\n")
    assert hoarding("grade", tmp_path / "class", "--out", tmp_path / "out").exit_code == 0
    findings = json.loads((tmp_path / "out" / "results.json").read_bytes())["submissions"][0]["findings"]
    places = {(one["file"], one["function"]) for finding in findings for one in finding["locations"]}
    assert ("Upgrades.inc.h", "sellOneOf") in places
