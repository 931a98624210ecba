# Programs with the kinds of bug that real ones have, most with several, as edits to examples/solution/.
# The form is that of examples/class.yaml. tests/grader/judge/test_several_bugs.py gives each one's whole set of findings.
format: 1
variants:

- name: lists-and-refunds
  about: Every sale is listed at half the house cost, and refunds half the hotel cost.
  edits:
  - file: Upgrades.cpp
    find: offers.push_back({property, refund(*property)});
    replace: offers.push_back({property, property->houseCost / 2});
  - file: Upgrades.cpp
    find: player.cash += refund(*property);
    replace: player.cash += property->hotelCost / 2;

- name: first-entry-dropped
  about: The upgrade list is printed without its first entry, and is then indexed with at().
  edits:
  - file: Upgrades.cpp
    find: '  std::cout << "Which property do you want to upgrade?" << std::endl;'
    replace: |2-
        std::cout << "Which property do you want to upgrade?" << std::endl;
        offers.erase(offers.begin());

- name: reroll-when-bankrupt
  about: A player who goes bankrupt on a double still earns the reroll.
  edits:
  - file: Game.cpp
    find: while (!turnOver && player.inGame) {
    replace: while (!turnOver) {
  - file: Game.cpp
    find: |2-
              removeFromGame(player);
              break;
    replace: |2-
              removeFromGame(player);
              return;

- name: rent-not-moved
  about: Rent on an upgraded property is printed but not moved, except after a forced sale.
  edits:
  - file: Spaces.cpp
    find: |2+
        sellToCoverDebt(player, rent, board, rules);

    replace: |2+
        bool moves = !property.isUpgraded() || player.cash < rent;
        sellToCoverDebt(player, rent, board, rules);

  - file: Spaces.cpp
    find: |2-
          player.cash -= rent;
          owner.cash += rent;
    replace: |2-
          player.cash -= moves ? rent : 0;
          owner.cash += moves ? rent : 0;

- name: never-offers
  about: No purchase is ever offered. The auction's own code is right.
  edits:
  - file: Spaces.cpp
    find: '        offerProperty(space, player);'
    replace: '        if (space.cost < 0) offerProperty(space, player);'

- name: crash-on-a-tie
  about: The winners are worked out before the last board, and a tie crashes there.
  edits:
  - file: Game.cpp
    find: |2-
        displayBoard(board, players);
        announceWinners();
    replace: |2-
        int best = 0;
        for (const Player& player : players) best = player.inGame && netWorth(player) > best ? netWorth(player) : best;
        std::vector<int> winners(1);
        std::size_t found = 0;
        for (const Player& player : players) if (player.inGame && netWorth(player) == best) *(found++ ? nullptr : winners.data()) = best;
        displayBoard(board, players);
        announceWinners();

- name: three-unforeseen
  about: Three bugs that no catalogued mistake fits. A hotel's rent gains the base rent, an auction's winner pays $1 more,
    and the last house is free.
  edits:
  - file: Spaces.cpp
    find: return property.rentWithHotel;
    replace: return property.rentWithHotel + property.rent;
  - file: Auction.cpp
    find: leader->cash -= highBid;
    replace: leader->cash -= highBid + 1;
  - file: Upgrades.cpp
    find: player.cash -= chosen.price;
    replace: if (chosen.property->houses + 1 != rules.housesBeforeHotel) player.cash -= chosen.price;

- name: stale-state
  about: State that is not cleared. A leaver keeps hotels, doubles are counted across a leaver's turn, and a sold hotel
    always leaves four houses.
  edits:
  - file: Game.cpp
    find: |2
          property->hasHotel = false;
    replace: ''
  - file: Game.cpp
    find: |2
        int doublesRolled = 0;
    replace: |2
        static int doublesRolled = 0;
  - file: Game.cpp
    find: |2
              removeFromGame(player);
              break;
          }
        }
    replace: |2
              removeFromGame(player);
              return;
          }
        }
        doublesRolled = 0;
  - file: Upgrades.cpp
    find: property->houses = rules.housesBeforeHotel;
    replace: property->houses = 4;

- name: one-branch-each
  about: Bugs in one branch of several. A forced sale refunds in full, an unaffordable property is not auctioned, the
    lists count from 1, and a lap that ends on Go is not paid.
  edits:
  - file: Upgrades.cpp
    find: '    sellOneOf(forSale, player, rules);'
    replace: |2-
          int before = player.cash;
          sellOneOf(forSale, player, rules);
          player.cash += player.cash - before;
  - file: Spaces.cpp
    find: |2-
                    << std::endl;
        }
        if (rules.auctionProperties) {
    replace: |2-
                    << std::endl;
          return;
        }
        if (rules.auctionProperties) {
  - file: Upgrades.cpp
    find: std::cout << i << ". "
    replace: std::cout << i + 1 << ". "
  - file: Upgrades.cpp
    find: 'askNumber("Your choice: "))'
    replace: 'askNumber("Your choice: ") - 1)'
  - file: Game.cpp
    find: player.cash += laps * board.salary();
    replace: player.cash += (laps - (player.position == 0)) * board.salary();

- name: stops
  about: A crash when a bankruptcy completes the creditor's set, a loop without end when nobody bids, and net worth without
    houses.
  edits:
  - file: Spaces.cpp
    find: '    lost->owner = &owner;'
    replace: |2-
          lost->owner = &owner;
          if (board.ownsWholeSet(owner, lost->setId)) board.at(0).owner->cash++;
  - file: Auction.cpp
    find: '    std::cout << "No one decided'
    replace: |2-
          for (volatile int left = 0; left < 1; left = left * 2) {
          }
          std::cout << "No one decided
  - file: Upgrades.cpp
    find: '  return property.houses * property.houseCost;'
    replace: '  return 0;'

- name: one-bug-many-faces
  about: An unowned property counts towards a whole set, and a forced sale keeps its first list.
  edits:
  - file: Board.cpp
    find: if (member->owner != &player) {
    replace: if (member->owner != nullptr && member->owner != &player) {
  - file: Upgrades.cpp
    find: std::vector<Offer> forSale = upgradesToSell(player, board, rules);
    replace: static std::vector<Offer> forSale; if (first) forSale = upgradesToSell(player, board, rules); first = false;
  - file: Upgrades.cpp
    find: while (player.cash < debt) {
    replace: for (bool first = true; player.cash < debt;) {

- name: shortfall-as-debt
  about: A forced sale for rent is given the shortfall in place of the debt.
  edits:
  - file: Spaces.cpp
    find: sellToCoverDebt(player, rent, board, rules);
    replace: sellToCoverDebt(player, rent - player.cash, board, rules);

- name: rent-unwritten
  about: Nothing happens on another player's property.
  edits:
  - file: Spaces.cpp
    find: chargeRent(space, player);
    replace: ''

- name: rent-only-printed
  about: Rent is printed, but no money moves.
  edits:
  - file: Spaces.cpp
    find: player.cash -= rent;
    replace: ''
  - file: Spaces.cpp
    find: owner.cash += rent;
    replace: ''

- name: debts-unwritten
  about: Rent is always paid in full, with no forced sale and no bankruptcy.
  edits:
  - file: Spaces.cpp
    find: sellToCoverDebt(player, rent, board, rules);
    replace: ''
  - file: Spaces.cpp
    find: if (player.cash >= rent) {
    replace: if (true) {

- name: selling-unwritten
  about: Move 3 only ends the turn, and there is no forced sale.
  edits:
  - file: Game.cpp
    find: sellUpgrade(player, board, rules);
    replace: turnOver = true;
  - file: Spaces.cpp
    find: sellToCoverDebt(player, rent, board, rules);
    replace: ''

- name: leaving-unwritten
  about: Move 4 does nothing.
  edits:
  - file: Game.cpp
    find: |2-
              removeFromGame(player);
              break;
    replace: |2-
              break;

- name: stuck-between-turns
  about: The search for the next player never gets past one who is out.
  edits:
  - file: Game.cpp
    find: current = (current + 1) % players.size();
    replace: current = (current + 1) % players.size(); for (volatile int i = 0; !isOver() && !players[current].inGame; i = 0) {}

- name: no-winner-on-a-tie
  about: A tie for the most net worth leaves the list of winners empty.
  edits:
  - file: Game.cpp
    find: std::cout << "The winners are" << std::endl;
    replace: >-
      std::cout << "The winners are" << std::endl; int tied = 0;
      for (const Player& each : players) tied += each.inGame && netWorth(each) == best;
      if (tied > 1) return;

- name: hotel-cost-needed
  about: Every upgrade needs the cash for a hotel.
  edits:
  - file: Upgrades.cpp
    find: bool canAfford = player.cash >= price;
    replace: bool canAfford = player.cash >= property->hotelCost;

- name: house-cost-needed
  about: Every upgrade needs only the cash for a house.
  edits:
  - file: Upgrades.cpp
    find: bool canAfford = player.cash >= price;
    replace: bool canAfford = player.cash >= property->houseCost;

- name: hotel-a-house-early
  about: The last house is built, and charged, as a hotel, though listed as a house.
  edits:
  - file: Upgrades.cpp
    find: player.cash -= chosen.price;
    replace: 'bool early = chosen.property->houses + 1 >= rules.housesBeforeHotel; player.cash -= early ? chosen.property->hotelCost : chosen.price;'
  - file: Upgrades.cpp
    find: if (isReadyForHotel(*chosen.property, rules)) {
    replace: if (early) {

- name: auction-flag-reversed
  about: There is an auction just where the rules say that there is none.
  edits:
  - file: Spaces.cpp
    find: if (rules.auctionProperties) {
    replace: if (!rules.auctionProperties) {

- name: auction-always
  about: There is an auction whatever the rules say.
  edits:
  - file: Spaces.cpp
    find: if (rules.auctionProperties) {
    replace: if (true) {

- name: third-refund
  about: A third of the cost is listed and refunded.
  edits:
  - file: Upgrades.cpp
    find: property.houseCost) / 2;
    replace: property.houseCost) / 3;

- name: roll-falls-through
  about: The case for a roll has no break, so move 2 follows it.
  edits:
  - file: Game.cpp
    find: "        break;\n      case UPGRADE:"
    replace: "      case UPGRADE:"

- name: upgrade-falls-through
  about: The case for move 2 has no break, so move 3 follows it.
  edits:
  - file: Game.cpp
    find: "        break;\n      case SELL:"
    replace: "      case SELL:"

- name: sell-falls-through
  about: The case for move 3 has no break, so the player leaves.
  edits:
  - file: Game.cpp
    find: "        break;\n      case LEAVE:"
    replace: "      case LEAVE:"

- name: crash-at-first-bid
  about: The first request for a bid names a leader who is not there.
  edits:
  - file: Auction.cpp
    find: "  if (leader == nullptr) {\n    std::cout << \"No one has"
    replace: "  if (leader != nullptr) {\n    std::cout << \"No one has"

- name: rent-column
  about: The base rent is read from the hotel cost's column.
  edits:
  - file: Board.cpp
    find: space.rent = std::stoi(fields.at(7));
    replace: space.rent = std::stoi(fields.at(6));

- name: lander-pays
  about: The player who landed pays the winning bid.
  edits:
  - file: Spaces.cpp
    find: holdAuction(property, players);
    replace: >-
      std::vector<Player> before = players; holdAuction(property, players); int paid = 0;
      for (std::size_t i = 0; i < players.size(); i++) { paid += before[i].cash - players[i].cash; players[i].cash = before[i].cash; }
      player.cash -= paid;

- name: selling-even-across-sets
  about: Selling evenly looks at the whole board, not at the set.
  edits:
  - file: Upgrades.cpp
    find: 'bool hasMostUpgrades(const Space& property, Board& board, const Rules& rules) {'
    replace: >-
      bool hasMostUpgrades(const Space& property, Board& board, const Rules& rules) {
      for (int i = 0; i < board.size(); i++) if (level(board.at(i), rules) > level(property, rules)) return false;

- name: hotel-hides-its-lot
  about: Net worth leaves out the cost of a property that has a hotel.
  edits:
  - file: Game.cpp
    find: worth += property->cost + upgradesValue(*property, rules);
    replace: 'worth += (property->hasHotel ? 0 : property->cost) + upgradesValue(*property, rules);'

- name: bankrupt-stays-in
  about: A bankrupt player is not taken out of the game.
  edits:
  - file: Spaces.cpp
    find: "    lost->owner = &owner;\n  }\n  removeFromGame(player);"
    replace: "    lost->owner = &owner;\n  }"

- name: one-player-too-many
  about: One name too many is asked for, and that player joins the game.
  edits:
  - file: Game.cpp
    find: i < count;
    replace: i <= count;

- name: crash-after-the-board
  about: It crashes after the first board of the fifth turn, when play has already passed on.
  edits:
  - file: Game.cpp
    find: "    displayBoard(board, players);\n    if (player.inJail) {"
    replace: "    displayBoard(board, players);\n    if (turnsPlayed == 4) __builtin_trap();\n    if (player.inJail) {"

- name: auctioned-not-in-set
  about: A property that was won at auction does not count towards its set.
  edits:
  - file: Board.h
    find: "  bool hasHotel = false;"
    replace: "  bool hasHotel = false;\n  bool counts = true;"
  - file: Auction.cpp
    find: property.owner = leader;
    replace: property.owner = leader, property.counts = false;
  - file: Board.cpp
    find: if (member->owner != &player) {
    replace: if (member->owner != &player || !member->counts) {

- name: set-of-one-never-whole
  about: A whole set needs two properties.
  edits:
  - file: Board.cpp
    find: if (member->owner != &player) {
    replace: if (member->owner != &player || propertiesInSet(setId).size() < 2) {

- name: forced-hotel-leaves-nothing
  about: A hotel that is sold for a debt puts no houses back. The next list shows that before any board does.
  edits:
  - file: Upgrades.cpp
    find: void sellOneOf(const std::vector<Offer>& offers, Player& player, const Rules& rules) {
    replace: void sellOneOf(const std::vector<Offer>& offers, Player& player, const Rules& rules, bool forced = false) {
  - file: Upgrades.cpp
    find: property->houses = rules.housesBeforeHotel;
    replace: "property->houses = forced ? 0 : rules.housesBeforeHotel;"
  - file: Upgrades.cpp
    find: sellOneOf(forSale, player, rules);
    replace: sellOneOf(forSale, player, rules, true);

- name: wrong-tests
  about: Bidders need the property's cost, and the upgrade list stops at the first property that it leaves out.
  edits:
  - file: Auction.cpp
    find: bidder->cash >= highBid + 1;
    replace: bidder->cash >= property.cost;
  - file: Upgrades.cpp
    find: "    if (ownsSet && canAfford && staysEven && !property->hasHotel) {"
    replace: "    if (property->hasHotel) break;\n    if (ownsSet && canAfford && staysEven) {"

- name: stale-auction-and-four-houses
  about: The high bid is kept from the auction before, and the fifth upgrade is always the one at the hotel cost.
  edits:
  - file: Auction.cpp
    find: "  int highBid = 0;"
    replace: "  static int highBid = 0;"
  - file: Upgrades.cpp
    find: "return isReadyForHotel(property, rules) ? property.hotelCost"
    replace: "return property.houses >= 4 ? property.hotelCost"

- name: first-entry-charged
  about: An upgrade costs what the list's first entry does, and a player who has left can have the best net worth.
  edits:
  - file: Upgrades.cpp
    find: player.cash -= chosen.price;
    replace: player.cash -= offers[0].price;
  - file: Game.cpp
    find: if (player.inGame && netWorth(player) > best) {
    replace: if (netWorth(player) > best) {

- name: out-but-drawn
  about: Players who are out are drawn, and a bankrupt one with the cash that they had.
  edits:
  - file: Console.cpp
    find: player.inGame && player.position == number
    replace: player.position == number
  - file: Spaces.cpp
    find: "  player.cash = 0;\n"
    replace: ""

- name: spins-in-the-auction
  about: The program spins once a bidder has been dropped for lack of cash, before it names the winner.
  edits:
  - file: Auction.cpp
    find: "      if (bid > highBid) {"
    replace: "      for (volatile bool stuck = !canBid; stuck;) {}\n      if (bid > highBid) {"

- name: full-circle-and-last-house
  about: A roll that ends where it began does nothing there, and the last house before a hotel is sold as a hotel.
  edits:
  - file: Spaces.cpp
    find: "    case SpaceType::Property:\n"
    replace: "    case SpaceType::Property:\n      if (player.wentRound) break;\n"
  - file: Player.h
    find: "  bool inGame = true;"
    replace: "  bool inGame = true;\n  bool wentRound = false;"
  - file: Game.cpp
    find: "  advance(player, first + second);"
    replace: "  player.wentRound = (first + second) % board.size() == 0;\n  advance(player, first + second);"
  - file: Upgrades.cpp
    find: player.cash += refund(*property);
    replace: "player.cash += isReadyForHotel(*property, rules) ? property->hotelCost / 2 : refund(*property);"

- name: leaver-still-counted
  about: The count of players who are left goes down at a bankruptcy, but not for move 4.
  edits:
  - file: Game.cpp
    find: "    if (player.inGame) {\n      playersLeft++;"
    replace: "    if (player.inGame || player.cash > 0) {\n      playersLeft++;"

- name: half-sorted
  about: The intraset ids are compared across sets too, so no sort key gives the lists.
  edits:
  - file: Board.cpp
    find: while (place != owned.end() && !comesBefore(space, **place)) {
    replace: while (place != owned.end() && space.setId >= (*place)->setId && space.intrasetId >= (*place)->intrasetId) {

- name: stale-rents
  about: A stored rent is not worked out again after a sale, and an auctioned property is worth its bid.
  edits:
  - file: Board.h
    find: "  int houses = 0;"
    replace: "  int houses = 0;\n  int storedRent = 0;\n  int overpaid = 0;"
  - file: Upgrades.cpp
    find: "  player.cash += refund(*property);"
    replace: |2-
        player.cash += refund(*property);
        if (!property->storedRent) {
          property->storedRent = property->hasHotel ? property->rentWithHotel : property->rentWithHouse << (property->houses - 1);
        }
  - file: Upgrades.cpp
    find: "  player.cash -= chosen.price;"
    replace: "  player.cash -= chosen.price;\n  chosen.property->storedRent = 0;"
  - file: Spaces.cpp
    find: int rent = rentFor(property);
    replace: "int rent = property.storedRent ? property.storedRent : rentFor(property);"
  - file: Game.cpp
    find: "    property->owner = nullptr;"
    replace: "    property->owner = nullptr;\n    property->storedRent = property->overpaid = 0;"
  - file: Auction.cpp
    find: "  property.owner = leader;"
    replace: "  property.owner = leader;\n  property.overpaid = highBid - property.cost;"
  - file: Game.cpp
    find: worth += property->cost +
    replace: worth += property->cost + property->overpaid +

- name: chance-conditions
  about: A set's highest level is that of its last member, and the salary is paid on leaving Go.
  edits:
  - file: Upgrades.cpp
    find: |2-
        for (const Space* other : board.propertiesInSet(property.setId)) {
          if (level(*other, rules) > level(property, rules)) {
            return false;
          }
        }
        return true;
    replace: "  return level(property, rules) == level(*board.propertiesInSet(property.setId).back(), rules);"
  - file: Game.cpp
    find: int laps = (player.position + steps) / board.size();
    replace: int laps = (player.position + steps - 1) / board.size() + (player.position == 0);

- name: hotel-one-house-short
  about: A hotel is sold for one house too few, which is -1 where it takes none, and the program then stops.
  edits:
  - file: Upgrades.cpp
    find: property->houses = rules.housesBeforeHotel;
    replace: "property->houses = rules.housesBeforeHotel - 1;\n    std::string marks(property->houses, 'h');"

- name: leaver-drawn-and-overcharged
  about: Only a bankrupt player is taken off the board, and an auction is charged at the list price, into debt.
  edits:
  - file: Player.h
    find: "  bool inGame = true;"
    replace: "  bool inGame = true;\n  bool drawn = true;"
  - file: Spaces.cpp
    find: "  player.cash = 0;"
    replace: "  player.cash = 0;\n  player.drawn = false;"
  - file: Console.cpp
    find: player.inGame &&
    replace: player.drawn &&
  - file: Auction.cpp
    find: leader->cash -= highBid;
    replace: leader->cash -= property.cost;

- name: bidders-who-left-counted
  about: The count of bidders includes those who are out, and net worth multiplies the cost of a whole set.
  edits:
  - file: Auction.cpp
    find: "  Player* leader = nullptr;"
    replace: "  Player* leader = nullptr;\n  std::size_t out = players.size() - bidders.size();"
  - file: Auction.cpp
    find: while (bidders.size() > 1) {
    replace: while (!bidders.empty() && bidders.size() + out > 1) {
  - file: Auction.cpp
    find: leader != nullptr && bidders.size() == 1
    replace: leader != nullptr && bidders.size() + out == 1
  - file: Game.cpp
    find: worth += property->cost +
    replace: "worth += property->cost * (board.ownsWholeSet(player, property->setId) ? rules.setMultiplier : 1) +"

- name: last-house-and-hotel-swapped
  about: The price is looked up after the upgrade, so the hotel's error undoes the last house's. A bidder is skipped too.
  edits:
  - file: Upgrades.cpp
    find: "  player.cash -= chosen.price;\n"
    replace: ""
  - file: Upgrades.cpp
    find: "    chosen.property->houses++;\n  }"
    replace: |2-
          chosen.property->houses++;
        }
        player.cash -= level(*chosen.property, rules) == rules.housesBeforeHotel ? chosen.property->hotelCost : chosen.property->houseCost;
  - file: Auction.cpp
    find: next = bidders.erase(next);
    replace: "next = bidders.erase(next);\n        if (next != bidders.end()) ++next;"

- name: arrival-order-and-lot-cost
  about: Players on a space are shown in order of arrival, and an upgrade needs the cost of the property.
  edits:
  - file: Player.h
    find: "  bool inGame = true;"
    replace: "  bool inGame = true;\n  int arrived = 0;"
  - file: Game.cpp
    find: "  advance(player, first + second);"
    replace: "  player.arrived = numbersUsed;\n  advance(player, first + second);"
  - file: Console.cpp
    find: "  const char* separator = \"\";\n  for (const Player& player : players) {"
    replace: |2-
        const char* separator = "";
        std::vector<Player> inOrder;
        for (const Player& player : players) {
          auto place = inOrder.begin();
          while (place != inOrder.end() && place->arrived <= player.arrived) ++place;
          inOrder.insert(place, player);
        }
        for (const Player& player : inOrder) {
  - file: Upgrades.cpp
    find: bool canAfford = player.cash >= price;
    replace: bool canAfford = player.cash >= property->cost;

- name: auction-stub
  about: An auction prints its first two lines and returns, whatever the rules say. An offer needs more than the cost.
  edits:
  - file: Auction.cpp
    find: "  std::vector<Player*> bidders;"
    replace: |2-
        std::cout << "No one has bid on " << property.name << " [$" << property.cost << "] yet" << std::endl;
        if (!players.empty()) return;
        std::vector<Player*> bidders;
  - file: Spaces.cpp
    find: if (rules.auctionProperties) {
    replace: if (rules.auctionProperties || player.cash >= property.cost) {
  - file: Spaces.cpp
    find: if (player.cash >= property.cost) {
    replace: "if (player.cash == property.cost) return;\n  if (player.cash >= property.cost) {"

- name: forced-sale-takes-first
  about: A forced sale reads the choice, and sells from the list's first entry.
  edits:
  - file: Upgrades.cpp
    find: "void sellOneOf(const std::vector<Offer>& offers, Player& player, const Rules& rules) {"
    replace: "void sellOneOf(const std::vector<Offer>& offers, Player& player, const Rules& rules, bool forced = false) {"
  - file: Upgrades.cpp
    find: "  player.cash += refund(*property);"
    replace: "  if (forced) property = offers[0].property;\n  player.cash += refund(*property);"
  - file: Upgrades.cpp
    find: sellOneOf(forSale, player, rules);
    replace: sellOneOf(forSale, player, rules, true);

- name: choice-indexes-all-properties
  about: The number typed for an upgrade is looked up among all of the player's properties, and not in the list.
  edits:
  - file: Upgrades.cpp
    find: "  player.cash -= chosen.price;"
    replace: |2-
        std::size_t place = 0;
        while (offers[place].property != chosen.property) place++;
        chosen.property = board.propertiesOf(player)[place];
        player.cash -= upgradePrice(*chosen.property, rules);

- name: last-property-counted
  about: Net worth has only the last property, the last bidder is not asked, and player 1 wins when nobody has bid.
  edits:
  - file: Game.cpp
    find: worth += property->cost +
    replace: worth = player.cash + property->cost +
  - file: Auction.cpp
    find: leader != nullptr && bidders.size() == 1
    replace: bidders.size() == 1
  - file: Auction.cpp
    find: "    std::cout << \"No one decided to purchase \" << property.name << std::endl;\n    return;"
    replace: "    leader = &players[0];"

- name: list-is-a-stub
  about: Move 2 prints its list and returns, with no prompt.
  edits:
  - file: Upgrades.cpp
    find: "  Offer chosen = chooseOffer(offers);"
    replace: |2-
        for (std::size_t i = 0; i < offers.size(); i++) {
          std::cout << i << ". " << offers[i].property->name << " [$" << offers[i].price << "]" << std::endl;
        }
        if (!offers.empty()) return;
        Offer chosen = chooseOffer(offers);

- name: old-menu
  about: The menu's text is that of the last assignment, though all four moves work. Only one set is listed to upgrade.
  edits:
  - file: Game.cpp
    find: |2-
        std::cout << "2 to upgrade a property with a house or hotel" << std::endl;
        std::cout << "3 to sell a house or hotel" << std::endl;
        std::cout << "4 to leave the game" << std::endl;
    replace: '  std::cout << "2 to leave the game" << std::endl;'
  - file: Upgrades.cpp
    find: if (ownsSet && canAfford
    replace: if ((offers.empty() || offers[0].property->setId == property->setId) && ownsSet && canAfford

- name: silent-without-properties
  about: A player who owns nothing gets no reply to move 2. A bankrupt player keeps their properties, but not their rent.
  edits:
  - file: Upgrades.cpp
    find: "  std::vector<Offer> offers = upgradesToBuy(player, board, rules);"
    replace: "  if (board.propertiesOf(player).empty()) return;\n  std::vector<Offer> offers = upgradesToBuy(player, board, rules);"
  - file: Spaces.cpp
    find: "  player.cash = 0;\n"
    replace: "  player.cash = 0;\n  player.inGame = false;\n  if (!player.inGame) return;\n"
  - file: Spaces.cpp
    find: "    owner.cash += rent;"
    replace: "    (owner.inGame ? owner : player).cash += rent;"

- name: multiplier-lines-confused
  about: Both multipliers are read into one field, so the set goes by Go's, and Go has none.
  edits:
  - file: Rules.cpp
    find: goMultiplier = readNumber(file);
    replace: "setMultiplier = readNumber(file);\n  goMultiplier = 1;"

- name: old-moves
  about: The menu is that of the last assignment, and so are the moves.
  edits:
  - file: Game.cpp
    find: |2-
        std::cout << "2 to upgrade a property with a house or hotel" << std::endl;
        std::cout << "3 to sell a house or hotel" << std::endl;
        std::cout << "4 to leave the game" << std::endl;
        return askNumber("Your move: ");
    replace: |2-
        std::cout << "2 to leave the game" << std::endl;
        return askNumber("Your move: ") == ROLL ? ROLL : LEAVE;

- name: first-bidder-is-nobody
  about: A win by player 1 is taken for an auction without bids.
  edits:
  - file: Auction.cpp
    find: "  if (leader == nullptr) {\n    std::cout << \"No one decided"
    replace: "  if (leader == nullptr || leader == &players[0]) {\n    std::cout << \"No one decided"

- name: refunds-to-a-copy
  about: A forced sale pays its refunds to a copy of the player.
  edits:
  - file: Upgrades.cpp
    find: "void sellToCoverDebt(Player& player, int debt, Board& board, const Rules& rules) {\n  while (player.cash < debt) {\n    std::vector<Offer> forSale = upgradesToSell(player, board, rules);"
    replace: "void sellToCoverDebt(Player& debtor, int debt, Board& board, const Rules& rules) {\n  Player player = debtor;\n  while (player.cash < debt) {\n    std::vector<Offer> forSale = upgradesToSell(debtor, board, rules);"

- name: set-ends-compared
  about: Only the ends of a set are tested for its owner. Exactly the rent is too little, and a hotel needs only a house's cost.
  edits:
  - file: Board.cpp
    find: "    if (member->owner != &player) {"
    replace: "    bool isEnd = member == propertiesInSet(setId).front() || member == propertiesInSet(setId).back();\n    if (isEnd && member->owner != &player) {"
  - file: Upgrades.cpp
    find: "bool canAfford = player.cash >= price;"
    replace: "bool canAfford = player.cash >= price || player.cash >= property->houseCost;"
  - file: Upgrades.cpp
    find: "while (player.cash < debt) {"
    replace: "while (player.cash <= debt) {"
  - file: Spaces.cpp
    find: "if (player.cash >= rent) {"
    replace: "if (player.cash > rent) {"

- name: nobody-is-asked
  about: A reroll comes at once, and a debt is met by selling the first thing that there is.
  edits:
  - file: Game.cpp
    find: |2-
              if (rollAndMove(player)) {
                doublesRolled++;
                turnOver = doublesRolled > rules.maxRerolls;
              } else {
                turnOver = true;
              }
    replace: |2-
              while (rollAndMove(player) && player.inGame && ++doublesRolled <= rules.maxRerolls) {
              }
              turnOver = true;
  - file: Upgrades.cpp
    find: |2-
          std::cout << "You have $" << player.cash << " but you owe $" << debt << std::endl;
          std::cout << "Pick an upgrade to sell to make up the difference" << std::endl;
          sellOneOf(forSale, player, rules);
    replace: |2-
          Space& sold = *forSale.back().property;
          player.cash += refund(sold);
          sold.houses = sold.hasHotel ? rules.housesBeforeHotel : sold.houses - 1;
          sold.hasHotel = false;

- name: erase-then-step
  about: After a bidder is erased the loop steps on. A list's heading comes before the test for an empty one.
  edits:
  - file: Auction.cpp
    find: "        next = bidders.erase(next);"
    replace: "        next = bidders.erase(next);\n        if (next != bidders.end()) ++next;"
  - file: Auction.cpp
    find: "  while (bidders.size() > 1) {"
    replace: "  while (bidders.size() > (leader ? 1u : 0u)) {"
  - file: Auction.cpp
    find: "      bool canBid"
    replace: "      if (bidder == leader) {\n        ++next;\n        continue;\n      }\n      bool canBid"
  - file: Upgrades.cpp
    find: "    std::cout << \"You don't have any properties"
    replace: "    std::cout << \"Which property do you want to upgrade?\" << std::endl;\n    std::cout << \"You don't have any properties"

- name: passes-counted
  about: Nobody drops out of an auction, which ends once all have passed in a row. A debtor is told there is nothing to sell.
  edits:
  - file: Auction.cpp
    find: "  while (bidders.size() > 1) {"
    replace: "  std::size_t passes = 0;\n  while (passes + (leader != nullptr) < bidders.size()) {"
  - file: Auction.cpp
    find: "leader != nullptr && bidders.size() == 1"
    replace: "passes + (leader != nullptr) >= bidders.size()"
  - file: Auction.cpp
    find: "        highBid = bid;\n"
    replace: "        highBid = bid;\n        passes = 0;\n"
  - file: Auction.cpp
    find: "        next = bidders.erase(next);"
    replace: "        ++next;\n        passes++;"
  - file: Upgrades.cpp
    find: "    if (forSale.empty()) {\n"
    replace: "    if (forSale.empty()) {\n      std::cout << \"You have no upgrades to sell.\" << std::endl;\n"
  - file: Upgrades.cpp
    find: "    property->houses = rules.housesBeforeHotel;"
    replace: "    property->houses = 0;"

- name: rolls-added-up
  about: A double's rerolls are added to it, and the player moves once. Exactly the rent is too little for a house.
  edits:
  - file: Game.cpp
    find: "  bool isDouble = first == second;"
    replace: |2-
        for (int i = 0, a = first, b = second; a == b && i < rules.maxRerolls; i++) {
          first += (a = rollDie());
          second += (b = rollDie());
        }
        bool isDouble = false;
  - file: Spaces.cpp
    find: "if (player.cash >= rent) {"
    replace: "if (player.cash >= rent + (property.houses > 0)) {"

- name: marks-lag-behind
  about: The board is drawn once a turn, and its marks gain or lose only one h each time. The houses themselves are right.
  edits:
  - file: Console.cpp
    find: "  return space.hasHotel ? \"H\" : std::string(space.houses, 'h');"
    replace: |2-
        static std::map<const Space*, int> drawn;
        int& marks = drawn[&space];
        int houses = space.hasHotel ? marks : space.houses;
        marks += (houses > marks) - (houses < marks);
        return space.hasHotel ? "H" : std::string(marks, 'h');
  - file: Console.cpp
    find: "#include <iostream>"
    replace: "#include <iostream>\n#include <map>"
  - file: Game.cpp
    find: "  while (!turnOver && player.inGame) {\n    displayBoard(board, players);\n"
    replace: "  displayBoard(board, players);\n  while (!turnOver && player.inGame) {\n"

- name: lander-leads-and-stale-count
  about: A request for a bid names the player who landed as the leader. A count of upgrades is never lowered by a sale.
  edits:
  - file: Auction.cpp
    find: "\" by \" << leader->name"
    replace: "\" by \" << lander"
  - file: Auction.cpp
    find: "#include <iostream>"
    replace: "#include <iostream>\nstd::string lander;"
  - file: Game.cpp
    find: "  int doublesRolled = 0;"
    replace: "  extern std::string lander;\n  lander = player.name;\n  int doublesRolled = 0;"
  - file: Player.h
    find: "  bool inGame = true;"
    replace: "  bool inGame = true;\n  int upgrades = 0;"
  - file: Upgrades.cpp
    find: "  player.cash -= chosen.price;"
    replace: "  player.cash -= chosen.price;\n  player.upgrades++;"
  - file: Upgrades.cpp
    find: "  if (offers.empty()) {\n    std::cout << \"You have no upgrades"
    replace: "  if (offers.empty() && player.upgrades == 0) {\n    std::cout << \"You have no upgrades"

- name: no-money-moves-unseen
  about: The board is drawn once a turn, and neither an upgrade nor a sale moves money. Both then look like a salary.
  edits:
  - file: Game.cpp
    find: "  while (!turnOver && player.inGame) {\n    displayBoard(board, players);\n"
    replace: "  displayBoard(board, players);\n  while (!turnOver && player.inGame) {\n"
  - file: Upgrades.cpp
    find: "  player.cash -= chosen.price;\n"
    replace: ""
  - file: Upgrades.cpp
    find: "  player.cash += refund(*property);"
    replace: "  (void)player;"

- name: odd-refund-and-no-for-yes
  about: Move 3 rounds the refund for a house up, which few boards show. Any answer to an offer buys the property.
  edits:
  - file: Upgrades.cpp
    find: '  sellOneOf(offers, player, rules);'
    replace: |2-
        Space* property = chooseOffer(offers).property;
        player.cash += property->hasHotel ? property->hotelCost / 2 : (property->houseCost + 1) / 2;
        property->houses = property->hasHotel ? rules.housesBeforeHotel : property->houses - 1;
        property->hasHotel = false;
  - file: Console.cpp
    find: return askWord(prompt) == "y";
    replace: return askWord(prompt) == "y" || "Y";

- name: neighbours-make-a-set
  about: For the rent, a set is the run of neighbouring spaces with its id. Go's row shows players who are out.
  edits:
  - file: Spaces.cpp
    find: '  if (board.ownsWholeSet(*property.owner, property.setId)) {'
    replace: |2-
        bool ownsRun = true;
        for (int step : {-1, 1}) {
          int at = static_cast<int>(&property - &board.at(0));
          for (; at > 0 && at < board.size() && board.at(at).setId == property.setId; at += step) {
            ownsRun = ownsRun && board.at(at).owner == property.owner;
          }
        }
        if (ownsRun) {
  - file: Console.cpp
    find: player.inGame && player.position == number
    replace: (player.inGame || number == 0) && player.position == number

- name: arrival-order-and-no-reroll-on-go
  about: Players on a space are shown in the order of arrival, which spoils nothing. A double onto Go ends the turn.
  edits:
  - file: Player.h
    find: '  int jailTurnsLeft = 0;'
    replace: "  int jailTurnsLeft = 0;\n  int arrivedAt = 0;"
  - file: Game.cpp
    find: '  return isDouble;'
    replace: "  player.arrivedAt = static_cast<int>(numbersUsed);\n  return isDouble && player.position != 0;"
  - file: Console.cpp
    find: '#include <iostream>'
    replace: "#include <algorithm>\n#include <iostream>"
  - file: Console.cpp
    find: "  const char* separator = \"\";\n  for (const Player& player : players) {"
    replace: |2-
        const char* separator = "";
        std::vector<Player> arrivals = players;
        std::stable_sort(arrivals.begin(), arrivals.end(),
                         [](const Player& a, const Player& b) { return a.arrivedAt < b.arrivedAt; });
        for (const Player& player : arrivals) {

- name: costs-kept-by-set
  about: The last property of a set decides the house and hotel costs of all, in prices and in net worth alike.
  edits:
  - file: Board.cpp
    find: '      spaces.push_back(parseSpace(fields));'
    replace: |2-
            spaces.push_back(parseSpace(fields));
            for (Space* other : propertiesInSet(spaces.back().setId)) {
              other->houseCost = spaces.back().houseCost;
              other->hotelCost = spaces.back().hotelCost;
            }

- name: wrong-switch-and-wrong-prices
  about: Even building goes by the Free Parking line, and move 3 shows each entry at the price of the first.
  edits:
  - file: Upgrades.cpp
    find: '!rules.buildEvenly || hasFewestUpgrades'
    replace: '!rules.moneyInFreeParking || hasFewestUpgrades'
  - file: Upgrades.cpp
    find: '!rules.buildEvenly || hasMostUpgrades'
    replace: '!rules.moneyInFreeParking || hasMostUpgrades'
  - file: Upgrades.cpp
    find: '  sellOneOf(offers, player, rules);'
    replace: |2-
        for (Offer& offer : offers) offer.price = offers[0].price;
        sellOneOf(offers, player, rules);

- name: stale-list-and-stale-worth
  about: A forced sale makes its list once, and only drops what is bare. A player who is out keeps their net worth, and
    if that is the highest, nobody wins.
  edits:
  - file: Upgrades.cpp
    find: |2-
        while (player.cash < debt) {
          std::vector<Offer> forSale = upgradesToSell(player, board, rules);
    replace: |2-
        std::vector<Offer> first = upgradesToSell(player, board, rules);
        while (player.cash < debt) {
          std::vector<Offer> forSale;
          for (const Offer& offer : first) {
            if (offer.property->isUpgraded()) forSale.push_back({offer.property, refund(*offer.property)});
          }
  - file: Game.cpp
    find: '        removeFromGame(player);'
    replace: "        player.cash = netWorth(player);\n        removeFromGame(player);"
  - file: Game.cpp
    find: player.inGame && netWorth(player) > best
    replace: netWorth(player) > best

- name: stale-levels
  about: Even building goes by the levels as they were after the last upgrade, so both lists are wrong after a sale.
  edits:
  - file: Board.h
    find: '  bool hasHotel = false;'
    replace: "  bool hasHotel = false;\n  int lowestInSet = 0;\n  int highestInSet = 0;"
  - file: Upgrades.cpp
    find: level(*other, rules) < level(property, rules)
    replace: other->lowestInSet < level(property, rules)
  - file: Upgrades.cpp
    find: level(*other, rules) > level(property, rules)
    replace: other->highestInSet > level(property, rules)
  - file: Upgrades.cpp
    find: "    chosen.property->houses++;\n  }"
    replace: |2-
          chosen.property->houses++;
        }
        chosen.property->lowestInSet = chosen.property->highestInSet = level(*chosen.property, rules);
  - file: Game.cpp
    find: '    property->houses = 0;'
    replace: '    property->houses = property->lowestInSet = property->highestInSet = 0;'

- name: selling-in-upgrading-words
  about: Move 3 is a copy of move 2 that kept both of its messages, and a forced sale subtracts the refund.
  edits:
  - file: Upgrades.cpp
    find: You have no upgrades to sell.
    replace: You don't have any properties that you can upgrade
  - file: Upgrades.cpp
    find: Which property do you want to sell?
    replace: Which property do you want to upgrade?
  - file: Upgrades.cpp
    find: '    sellOneOf(forSale, player, rules);'
    replace: |2-
          int before = player.cash;
          sellOneOf(forSale, player, rules);
          player.cash = before - (player.cash - before);

- name: stale-cash-and-stale-doubles
  about: A forced sale prints and tests the cash from before it. Only a roll that is no double clears a player's count.
  edits:
  - file: Upgrades.cpp
    find: '  while (player.cash < debt) {'
    replace: "  int cash = player.cash;\n  while (cash < debt) {"
  - file: Upgrades.cpp
    find: '"You have $" << player.cash'
    replace: '"You have $" << cash'
  - file: Player.h
    find: '  bool inGame = true;'
    replace: "  bool inGame = true;\n  int doublesRolled = 0;"
  - file: Game.cpp
    find: '  int doublesRolled = 0;'
    replace: '  int& doublesRolled = player.doublesRolled;'
  - file: Game.cpp
    find: "          turnOver = true;\n"
    replace: "          turnOver = true;\n          doublesRolled = 0;\n"

- name: numbers-with-gaps
  about: A list for selling is numbered by each property's place among all of the player's, and indexed by its entries.
  edits:
  - file: Upgrades.cpp
    find: "  int price;\n"
    replace: "  int price;\n  int unlisted;\n"
  - file: Upgrades.cpp
    find: offers.push_back({property, price});
    replace: offers.push_back({property, price, 0});
  - file: Upgrades.cpp
    find: |2-
        for (Space* property : board.propertiesOf(player)) {
          bool staysEven = !rules.buildEvenly || hasMostUpgrades(*property, board, rules);
    replace: |2-
        int unlisted = 0;
        for (Space* property : board.propertiesOf(player)) {
          bool staysEven = !rules.buildEvenly || hasMostUpgrades(*property, board, rules);
          unlisted += !(property->isUpgraded() && staysEven);
  - file: Upgrades.cpp
    find: offers.push_back({property, refund(*property)});
    replace: offers.push_back({property, refund(*property), unlisted});
  - file: Upgrades.cpp
    find: std::cout << i << ". "
    replace: std::cout << i + offers[i].unlisted << ". "
  - file: Upgrades.cpp
    find: 'offers.at(askNumber("Your choice: "));'
    replace: 'offers.at(askNumber("Your choice: ") % offers.size());'

- name: two-slips-in-a-running-worth
  about: A running net worth gains the bid for an auctioned property, and loses only the refund for a sold upgrade.
  edits:
  - file: Player.h
    find: '  bool inGame = true;'
    replace: "  bool inGame = true;\n  int extraWorth = 0;"
  - file: Auction.cpp
    find: '  leader->cash -= highBid;'
    replace: "  leader->cash -= highBid;\n  leader->extraWorth += highBid - property.cost;"
  - file: Upgrades.cpp
    find: '  player.cash += refund(*property);'
    replace: "  player.cash += refund(*property);\n  player.extraWorth += refund(*property);"
  - file: Game.cpp
    find: int worth = player.cash;
    replace: int worth = player.cash + player.extraWorth;

- name: auctioned-set-and-hotel-as-no-houses
  about: An auctioned property does not count towards its set, and even building takes a hotel for 0 houses.
  edits:
  - file: Board.h
    find: '  bool hasHotel = false;'
    replace: "  bool hasHotel = false;\n  bool wasAuctioned = false;"
  - file: Auction.cpp
    find: '  property.owner = leader;'
    replace: "  property.owner = leader;\n  property.wasAuctioned = true;"
  - file: Board.cpp
    find: member->owner != &player
    replace: member->owner != &player || member->wasAuctioned
  - file: Upgrades.cpp
    find: level(*other, rules) < level(property, rules)
    replace: other->houses < property.houses

- name: stray-line-before-a-wrong-bankruptcy
  about: Each bankruptcy is preceded by "nothing to sell", and leaves the properties with the bankrupt player.
  edits:
  - file: Upgrades.cpp
    find: "    if (forSale.empty()) {\n"
    replace: "    if (forSale.empty()) {\n      std::cout << \"You have no upgrades to sell.\" << std::endl;\n"
  - file: Spaces.cpp
    find: "    lost->owner = &owner;\n  }\n  removeFromGame(player);"
    replace: "    lost->owner = &player;\n  }\n  player.inGame = false;"

- name: hotel-stays-on-the-board
  about: The board keeps a sold hotel, though the player has its houses.
  edits:
  - file: Board.h
    find: '  bool hasHotel = false;'
    replace: "  bool hasHotel = false;\n  bool showsHotel = false;"
  - file: Upgrades.cpp
    find: chosen.property->hasHotel = true;
    replace: chosen.property->hasHotel = chosen.property->showsHotel = true;
  - file: Game.cpp
    find: property->hasHotel = false;
    replace: property->hasHotel = property->showsHotel = false;
  - file: Console.cpp
    find: return space.hasHotel ?
    replace: return space.showsHotel ?

- name: sums-carried-over
  about: The sum of properties is not cleared between players, and an upgrade costs what the list's last entry does.
  edits:
  - file: Game.cpp
    find: "  int worth = player.cash;\n"
    replace: |2
        int worth = player.cash;
        for (const Player* earlier = &players[0]; earlier != &player; ++earlier) {
          for (const Space* property : board.propertiesOf(*earlier)) {
            worth += property->cost + upgradesValue(*property, rules);
          }
        }
  - file: Upgrades.cpp
    find: player.cash -= chosen.price;
    replace: player.cash -= offers.back().price;

- name: dear-one-hides-its-set
  about: An upgrade that the player can't afford keeps the rest of its set off the list.
  edits:
  - file: Upgrades.cpp
    find: |2-
        for (Space* property : board.propertiesOf(player)) {
          int price = upgradePrice(*property, rules);
    replace: |2-
        int dearSet = -1;
        for (Space* property : board.propertiesOf(player)) {
          int price = upgradePrice(*property, rules);
          if (player.cash < price) dearSet = property->setId;
          if (property->setId == dearSet) continue;

- name: stale-forced-list-and-sold-worth
  about: A forced sale keeps its first list. A sale by move 3 takes nothing off a running net worth.
  edits:
  - file: Player.h
    find: '  bool inGame = true;'
    replace: "  bool inGame = true;\n  int extraWorth = 0;"
  - file: Upgrades.cpp
    find: '  sellOneOf(offers, player, rules);'
    replace: |2-
        int before = player.cash;
        sellOneOf(offers, player, rules);
        player.extraWorth += player.cash - before;
  - file: Game.cpp
    find: int worth = player.cash;
    replace: int worth = player.cash + player.extraWorth;
  - file: Upgrades.cpp
    find: |2-
        while (player.cash < debt) {
          std::vector<Offer> forSale = upgradesToSell(player, board, rules);
          if (forSale.empty()) {
    replace: |2-
        std::vector<Offer> forSale = upgradesToSell(player, board, rules);
        while (player.cash < debt) {
          if (upgradesToSell(player, board, rules).empty()) {

- name: hotels-alone-are-not-sold
  about: The test for whether a debtor has anything to sell counts only houses.
  edits:
  - file: Upgrades.cpp
    find: '    if (forSale.empty()) {'
    replace: |2-
          int houses = 0;
          for (const Space* property : board.propertiesOf(player)) houses += property->houses;
          if (houses == 0) {

- name: every-second-property-handed-over
  about: A bankrupt player's properties are erased from a list while it is indexed.
  edits:
  - file: Spaces.cpp
    find: "  for (Space* lost : board.propertiesOf(player)) {\n    lost->owner = &owner;"
    replace: "  int place = 0;\n  for (Space* lost : board.propertiesOf(player)) {\n    if (place++ % 2 == 0) lost->owner = &owner;"

- name: hotel-stays-and-earns
  about: A sold hotel stays on the board and earns rent while its houses are sold. Leaving clears no upgrades.
  edits:
  - file: Board.h
    find: '  bool hasHotel = false;'
    replace: "  bool hasHotel = false;\n  bool showsHotel = false;"
  - file: Upgrades.cpp
    find: chosen.property->hasHotel = true;
    replace: chosen.property->hasHotel = chosen.property->showsHotel = true;
  - file: Console.cpp
    find: return space.hasHotel ?
    replace: return space.showsHotel ?
  - file: Spaces.cpp
    find: property.hasHotel
    replace: property.showsHotel
  - file: Game.cpp
    find: "    property->houses = 0;\n"
    replace: ""
  - file: Game.cpp
    find: "    property->hasHotel = false;\n"
    replace: ""

- name: whole-cost-for-a-hotel
  about: Move 3 lists and refunds a hotel at its whole cost.
  edits:
  - file: Upgrades.cpp
    find: '  sellOneOf(offers, player, rules);'
    replace: |2-
        for (Offer& offer : offers) offer.price = offer.property->hasHotel ? offer.property->hotelCost : offer.price;
        sellOneOf(offers, player, rules);
  - file: Upgrades.cpp
    find: "  Space* property = chooseOffer(offers).property;\n  player.cash += refund(*property);"
    replace: "  Offer chosen = chooseOffer(offers);\n  Space* property = chosen.property;\n  player.cash += chosen.price;"

- name: leader-of-the-last-auction
  about: The leader is not cleared between auctions, so one without a bid goes to the last winner.
  edits:
  - file: Auction.cpp
    find: "  if (leader == nullptr) {\n    std::cout << \"No one decided"
    replace: "  static Player* last = nullptr;\n  last = leader = leader ? leader : last;\n  if (leader == nullptr) {\n    std::cout << \"No one decided"

- name: first-player-leads-at-the-start
  about: The leader starts as the first bidder, who wins for $0 if nobody bids.
  edits:
  - file: Auction.cpp
    find: "  int highBid = 0;"
    replace: "  int highBid = 0;\n  Player* first = bidders.front();"
  - file: Auction.cpp
    find: "  if (leader == nullptr) {\n    std::cout << \"No one decided"
    replace: "  leader = leader ? leader : first;\n  if (leader == nullptr) {\n    std::cout << \"No one decided"

- name: dropped-for-good
  about: The marks of bidders who dropped out are not cleared between auctions.
  edits:
  - file: Player.h
    find: "  bool inGame = true;"
    replace: "  bool inGame = true;\n  bool hasDropped = false;"
  - file: Auction.cpp
    find: "bidder->cash >= highBid + 1;"
    replace: "bidder->cash >= highBid + 1 && !bidder->hasDropped;"
  - file: Auction.cpp
    find: "        next = bidders.erase(next);"
    replace: "        bidder->hasDropped = true;\n        next = bidders.erase(next);"

- name: two-slips-after-leaving
  about: The turn's index runs past the end when the last player leaves. An auction's winner is taken by their place.
  edits:
  - file: Game.cpp
    find: "      turnsPlayed++;"
    replace: |2-
            turnsPlayed++;
            if (hasLeft && current + 1 == players.size() && !isOver()) {
              displayBoard(board, players);
              std::cout << players.at(current + 1).name;
            }
            hasLeft = false;
  - file: Game.cpp
    find: "const int DIE_SIDES = 6;"
    replace: "const int DIE_SIDES = 6;\nbool hasLeft = false;"
  - file: Game.cpp
    find: "      case LEAVE:"
    replace: "      case LEAVE:\n        hasLeft = true;"
  - file: Auction.cpp
    find: "  property.owner = leader;"
    replace: |2-
        int place = 0;
        for (Player* one = &players[0]; one != leader; one++) place += one->inGame;
        property.owner = &players[place];

- name: stale-rent-and-stale-worth
  about: A sale updates neither the stored rent nor the sum that has gone into houses.
  edits:
  - file: Board.h
    find: "  int houses = 0;"
    replace: "  int houses = 0;\n  int storedRent = 0;\n  int sold = 0;"
  - file: Upgrades.cpp
    find: "  player.cash += refund(*property);"
    replace: |2-
        player.cash += refund(*property);
        if (!property->hasHotel) property->sold += property->houseCost;
        if (!property->storedRent) {
          property->storedRent = property->hasHotel ? property->rentWithHotel : property->rentWithHouse << (property->houses - 1);
        }
  - file: Upgrades.cpp
    find: "  player.cash -= chosen.price;"
    replace: "  player.cash -= chosen.price;\n  chosen.property->storedRent = 0;"
  - file: Spaces.cpp
    find: int rent = rentFor(property);
    replace: "int rent = property.storedRent ? property.storedRent : rentFor(property);"
  - file: Game.cpp
    find: "    property->owner = nullptr;"
    replace: "    property->owner = nullptr;\n    property->storedRent = property->sold = 0;"
  - file: Game.cpp
    find: "worth += property->cost +"
    replace: "worth += property->sold + property->cost +"

- name: bare-hotel-still-counted
  about: A sold hotel leaves no houses, while the player's count of upgrades drops by only one.
  edits:
  - file: Player.h
    find: "  int cash = 0;"
    replace: "  int cash = 0;\n  int upgrades = 0;"
  - file: Upgrades.cpp
    find: "  player.cash -= chosen.price;"
    replace: "  player.cash -= chosen.price;\n  player.upgrades++;"
  - file: Upgrades.cpp
    find: "    property->houses = rules.housesBeforeHotel;"
    replace: ""
  - file: Upgrades.cpp
    find: "  player.cash += refund(*property);"
    replace: "  player.cash += refund(*property);\n  player.upgrades--;"
  - file: Upgrades.cpp
    find: "    if (forSale.empty()) {"
    replace: "    if (player.upgrades <= 0) {"

- name: last-bidder-left-wins
  about: The auction ends when one bidder is left, who wins even if nobody has bid.
  edits:
  - file: Auction.cpp
    find: leader != nullptr && bidders.size() == 1
    replace: bidders.size() == 1
  - file: Auction.cpp
    find: "    std::cout << \"No one decided to purchase \" << property.name << std::endl;\n    return;"
    replace: "    leader = bidders.front();"

- name: leader-by-place
  about: The leader is kept as a place among the bidders, and looked up among all the players.
  edits:
  - file: Auction.cpp
    find: leader = bidder;
    replace: leader = &players[next - bidders.begin()];

- name: hotel-as-one-house
  about: The level that both lists go by takes a hotel for one house.
  edits:
  - file: Upgrades.cpp
    find: "property.hasHotel ? rules.housesBeforeHotel + 1 :"
    replace: "property.hasHotel ? rules.housesBeforeHotel * 0 + 1 :"

- name: bankrupt-stays-on-the-board
  about: Only move 4 takes a player off the board.
  edits:
  - file: Player.h
    find: "  bool inGame = true;"
    replace: "  bool inGame = true;\n  bool hasLeft = false;"
  - file: Game.cpp
    find: "      case LEAVE:"
    replace: "      case LEAVE:\n        player.hasLeft = true;"
  - file: Console.cpp
    find: player.inGame && player.position
    replace: "!player.hasLeft && player.position"

- name: sets-in-the-order-bought
  about: Each set keeps its properties in the order in which they were bought or won.
  edits:
  - file: Board.h
    find: "struct Space {"
    replace: "inline int nextDeed() {\n  static int deeds = 100;\n  return deeds++;\n}\n\nstruct Space {"
  - file: Spaces.cpp
    find: property.owner = &player;
    replace: "property.owner = &player;\n      property.intrasetId = nextDeed();"
  - file: Spaces.cpp
    find: lost->owner = &owner;
    replace: "lost->owner = &owner;\n    lost->intrasetId = nextDeed();"
  - file: Auction.cpp
    find: property.owner = leader;
    replace: "property.owner = leader;\n  property.intrasetId = nextDeed();"

- name: stale-list-with-fresh-prices
  about: A forced sale's list is made once, and a bare property on it is offered at $0.
  edits:
  - file: Upgrades.cpp
    find: "  while (player.cash < debt) {\n    std::vector<Offer> forSale = upgradesToSell(player, board, rules);"
    replace: |2-
        std::vector<Offer> forSale = upgradesToSell(player, board, rules);
        while (player.cash < debt) {
          for (Offer& offer : forSale) offer.price = offer.property->isUpgraded() ? refund(*offer.property) : 0;

- name: ends-early-and-ends-late
  about: Each roll counts as a turn, and the game goes on with just as many players as end it, unless that is one.
  edits:
  - file: Game.cpp
    find: "      takeTurn(players[current]);\n      turnsPlayed++;"
    replace: "      takeTurn(players[current]);"
  - file: Game.cpp
    find: "    switch (askForMove(player)) {"
    replace: |2-
          auto move = askForMove(player);
          turnsPlayed += move == ROLL || move == LEAVE;
          switch (move) {
  - file: Game.cpp
    find: playersLeft <= rules.playersLeftToEnd
    replace: playersLeft <= 1 || playersLeft < rules.playersLeftToEnd

- name: refund-of-the-next-upgrade
  about: A sale is listed and refunded at half of what the property's next upgrade would cost.
  edits:
  - file: Upgrades.cpp
    find: "int refund(const Space& property) {\n  return (property.hasHotel ? property.hotelCost : property.houseCost) / 2;"
    replace: "int refund(const Space& property, const Rules& rules) {\n  return upgradePrice(property, rules) / 2;"
  - file: Upgrades.cpp
    find: "{property, refund(*property)}"
    replace: "{property, refund(*property, rules)}"
  - file: Upgrades.cpp
    find: player.cash += refund(*property);
    replace: player.cash += refund(*property, rules);

- name: set-flag-kept-by-purchases
  about: The rent goes by a flag for a whole set, which only a purchase brings up to date.
  edits:
  - file: Board.h
    find: '  bool hasHotel = false;'
    replace: "  bool hasHotel = false;\n  bool isInWholeSet = false;"
  - file: Spaces.cpp
    find: property.owner = &player;
    replace: |-
      property.owner = &player;
      for (Space* member : board.propertiesInSet(property.setId)) {
        member->isInWholeSet = board.ownsWholeSet(player, property.setId);
      }
  - file: Spaces.cpp
    find: if (board.ownsWholeSet(*property.owner, property.setId))
    replace: if (property.isInWholeSet && board.ownsWholeSet(*property.owner, property.setId))

- name: crash-behind-a-skipped-bidder
  about: The bidder after one who drops out is skipped, and an auction without a bid crashes.
  edits:
  - file: Auction.cpp
    find: next = bidders.erase(next);
    replace: "next = bidders.erase(next);\n        if (next != bidders.end()) ++next;"
  - file: Auction.cpp
    find: "  if (leader == nullptr) {\n    std::cout << \"No one decided"
    replace: "  leader->cash -= highBid;\n  if (highBid == 0) {\n    std::cout << \"No one decided"
  - file: Auction.cpp
    find: "  leader->cash -= highBid;\n  property.owner"
    replace: "  property.owner"

- name: skipped-turns-and-too-few-from-the-start
  about: Passing over a player who is out counts as a turn, and only exactly so many players end the game.
  edits:
  - file: Game.cpp
    find: "      turnsPlayed++;\n    }"
    replace: "    }\n    turnsPlayed++;"
  - file: Game.cpp
    find: playersLeft <= rules.playersLeftToEnd
    replace: playersLeft == rules.playersLeftToEnd || playersLeft == 0

- name: rounds-and-worth
  about: The turn limit counts rounds, and net worth leaves out upgrades.
  edits:
  - file: Game.cpp
    find: turnsPlayed >= rules.turnLimit
    replace: turnsPlayed >= rules.turnLimit * static_cast<int>(players.size())
  - file: Game.cpp
    find: " + upgradesValue(*property, rules)"
    replace: ""

- name: shortfall-in-each-request
  about: Each request of a forced sale gives what is still lacking as the debt.
  edits:
  - file: Upgrades.cpp
    find: 'owe $" << debt <<'
    replace: 'owe $" << debt - player.cash <<'

- name: laps-lost-on-go
  about: A roll that ends on Go pays for the landing alone.
  edits:
  - file: Game.cpp
    find: player.cash += laps * board.salary();
    replace: "player.cash += (player.position == 0 ? 1 : laps) * board.salary();"

- name: leavers-win-with-what-they-had
  about: Players who are out can win, with the net worth that they had when they left.
  edits:
  - file: Game.cpp
    find: "  player.inGame = false;"
    replace: "  player.cash = netWorth(player);\n  player.inGame = false;"
  - file: Game.cpp
    find: player.inGame && netWorth(player) > best
    replace: netWorth(player) > best
  - file: Game.cpp
    find: player.inGame && netWorth(player) == best
    replace: netWorth(player) == best

- name: tells-the-debt-and-sells-unasked
  about: A forced sale gives the debt, and then sells the last entry without a list. Houses raise the rent too fast.
  edits:
  - file: Upgrades.cpp
    find: "    std::cout << \"Pick an upgrade to sell to make up the difference\" << std::endl;\n    sellOneOf(forSale, player, rules);"
    replace: |2-
          Space* sold = forSale.back().property;
          player.cash += refund(*sold);
          sold->houses = sold->hasHotel ? rules.housesBeforeHotel : sold->houses - 1;
          sold->hasHotel = false;
  - file: Spaces.cpp
    find: property.rentWithHouse * (1 << (property.houses - 1))
    replace: property.rentWithHouse * (property.houses * property.houses + 1)

- name: forced-sale-of-a-copy
  about: A forced sale refunds an upgrade, which stays on the property if the player can then pay.
  edits:
  - file: Upgrades.cpp
    find: "  while (player.cash < debt) {"
    replace: |2-
        std::vector<std::pair<Space*, Space>> before;
        for (Space* property : board.propertiesOf(player)) before.push_back({property, *property});
        while (player.cash < debt) {
  - file: Upgrades.cpp
    find: "    sellOneOf(forSale, player, rules);\n  }"
    replace: |2-
          sellOneOf(forSale, player, rules);
        }
        for (auto& old : before) if (player.cash >= debt) *old.first = old.second;

- name: houses-beside-a-hotel-and-its-refund
  about: A hotel is drawn after the houses that it replaced, and selling it refunds a third of its cost.
  edits:
  - file: Upgrades.cpp
    find: "    chosen.property->houses = 0;\n"
    replace: ""
  - file: Upgrades.cpp
    find: player.cash += refund(*property);
    replace: "player.cash += property->hasHotel ? property->hotelCost / 3 : refund(*property);"
  - file: Console.cpp
    find: 'space.hasHotel ? "H" : std::string(space.houses, ''h'')'
    replace: 'std::string(space.houses, ''h'') + (space.hasHotel ? "H" : "")'

- name: auction-order-and-auctioned-set
  about: The auction starts with the player who landed, and a property that is won there does not count toward its set.
  edits:
  - file: Board.h
    find: '  bool hasHotel = false;'
    replace: "  bool hasHotel = false;\n  bool wasAuctioned = false;"
  - file: Auction.cpp
    find: "  property.owner = leader;"
    replace: "  property.owner = leader;\n  property.wasAuctioned = true;"
  - file: Spaces.cpp
    find: holdAuction(property, players);
    replace: holdAuction(property, players, &player - players.data());
  - file: Auction.h
    find: std::vector<Player>& players)
    replace: std::vector<Player>& players, std::size_t lander)
  - file: Auction.cpp
    find: std::vector<Player>& players) {
    replace: std::vector<Player>& players, std::size_t lander) {
  - file: Auction.cpp
    find: "  for (Player& player : players) {"
    replace: |2-
        for (std::size_t place = 0; place < players.size(); place++) {
          Player& player = players[(lander + place) % players.size()];
  - file: Board.cpp
    find: if (member->owner != &player) {
    replace: if (member->owner != &player || member->wasAuctioned) {

- name: two-lost-rerolls
  about: A double is judged by the random numbers, and one that ends on Go earns no reroll.
  edits:
  - file: Game.cpp
    find: bool isDouble = first == second;
    replace: bool isDouble = randomNumbers[numbersUsed - 1] == randomNumbers[numbersUsed - 2];
  - file: Game.cpp
    find: "  return isDouble;"
    replace: "  return isDouble && player.position != 0;"

- name: two-skipped-bidders
  about: A bidder with exactly the next bid is dropped, and after an auction without a bid nobody is asked again.
  edits:
  - file: Auction.cpp
    find: bool canBid = bidder->cash >= highBid + 1;
    replace: bool canBid = bidder->cash > highBid + 1 && !allPassed;
  - file: Auction.cpp
    find: "  Player* leader = nullptr;"
    replace: "  static bool allPassed = false;\n  Player* leader = nullptr;"
  - file: Auction.cpp
    find: '    std::cout << "No one decided'
    replace: "    allPassed = true;\n    std::cout << \"No one decided"

- name: auction-despite-the-rule-and-a-bidder-passed-over
  about: What can't be afforded is always auctioned, and the bidder after one who lacks the cash is skipped.
  edits:
  - file: Spaces.cpp
    find: if (rules.auctionProperties) {
    replace: if (rules.auctionProperties || player.cash < property.cost) {
  - file: Auction.cpp
    find: next = bidders.erase(next);
    replace: "next = bidders.erase(next);\n        if (!canBid && next != bidders.end()) ++next;"

- name: auctioned-never-released
  about: A property that was won at auction keeps its owner when they leave.
  edits:
  - file: Board.h
    find: '  bool hasHotel = false;'
    replace: "  bool hasHotel = false;\n  bool wasAuctioned = false;"
  - file: Auction.cpp
    find: "  property.owner = leader;"
    replace: "  property.owner = leader;\n  property.wasAuctioned = true;"
  - file: Game.cpp
    find: "    property->owner = nullptr;"
    replace: "    if (!property->wasAuctioned) property->owner = nullptr;"

- name: leaving-is-no-turn
  about: A turn in which the player leaves is not counted, though one that ends in a bankruptcy is.
  edits:
  - file: Game.cpp
    find: "        removeFromGame(player);\n        break;"
    replace: "        removeFromGame(player);\n        turnsPlayed--;\n        break;"

- name: nothing-left-to-sell-and-bare-hotel
  about: A forced sale asks on when nothing is left, and selling a hotel leaves no houses.
  edits:
  - file: Upgrades.cpp
    find: "  while (player.cash < debt) {"
    replace: "  bool hasUpgrades = !upgradesToSell(player, board, rules).empty();\n  while (player.cash < debt) {"
  - file: Upgrades.cpp
    find: if (forSale.empty()) {
    replace: if (!hasUpgrades) {
  - file: Upgrades.cpp
    find: "    property->houses = rules.housesBeforeHotel;"
    replace: "    property->houses = 0 * rules.housesBeforeHotel;"

- name: house-first-even-with-none
  about: With no houses before a hotel, the first upgrade is a house all the same, at the house cost.
  edits:
  - file: Upgrades.cpp
    find: return property.houses == rules.housesBeforeHotel;
    replace: return property.houses > 0 && property.houses >= rules.housesBeforeHotel;

- name: a-reroll-has-its-own-landing
  about: On a reroll the rent lacks the set multiplier, and nobody is made to sell.
  edits:
  - file: Player.h
    find: "  bool inGame = true;"
    replace: "  bool inGame = true;\n  bool isRerolling = false;"
  - file: Game.cpp
    find: "      case ROLL:"
    replace: "      case ROLL:\n        player.isRerolling = doublesRolled > 0;"
  - file: Spaces.cpp
    find: "  sellToCoverDebt(player, rent, board, rules);"
    replace: |-
      if (player.isRerolling && !property.isUpgraded()) rent = property.rent;
      if (!player.isRerolling) sellToCoverDebt(player, rent, board, rules);

- name: one-sale-and-a-wiped-estate
  about: Only one upgrade is sold for a debt, and a bankrupt's properties pass on bare, which is otherwise harmless.
  edits:
  - file: Upgrades.cpp
    find: "    sellOneOf(forSale, player, rules);"
    replace: |-
      sellOneOf(forSale, player, rules);
      if (player.cash < debt) for (Space* one : board.propertiesOf(player)) one->houses = one->hasHotel = 0;
      break;

- name: sold-unasked-from-a-copy
  about: A forced sale gives the debt and asks nothing, and the board keeps the upgrades that were sold.
  edits:
  - file: Upgrades.cpp
    find: "  while (player.cash < debt) {"
    replace: |-
      for (Space* one : board.propertiesOf(player)) {
        for (Space copy = *one; player.cash < debt && copy.isUpgraded(); copy.hasHotel = false) {
          std::cout << "You have $" << player.cash << " but you owe $" << debt << std::endl;
          player.cash += refund(copy);
          copy.houses = copy.hasHotel ? rules.housesBeforeHotel : copy.houses - 1;
        }
      }
      while (false) {

- name: owner-by-place-and-a-turn-skipped
  about: The owner is looked up by place among those still in, and the player after one who goes out is skipped.
  edits:
  - file: Spaces.cpp
    find: "    owner.cash += rent;"
    replace: |-
      std::vector<Player*> left;
      for (Player& one : players) if (one.inGame) left.push_back(&one);
      left.at(&owner - &players[0])->cash += rent;
  - file: Game.cpp
    find: "      turnsPlayed++;"
    replace: "      turnsPlayed++;\n      if (!players[current].inGame && current + 1 < players.size()) current++;"

- name: salary-after-rent
  about: The salary is paid after the rent, but before a purchase.
  edits:
  - file: Game.cpp
    find: "  advance(player, first + second);\n  landOn(board.at(player.position), player);"
    replace: |-
      int before = player.cash;
      advance(player, first + second);
      Player* owner = board.at(player.position).owner;
      int late = owner && owner != &player ? player.cash - before : 0;
      player.cash -= late;
      landOn(board.at(player.position), player);
      player.cash += late;

- name: narrow-types
  about: The rent is a short, only the first digit of the rerolls is read, and ids are compared as text.
  edits:
  - file: Spaces.cpp
    find: int rent = rentFor(property);
    replace: int rent = static_cast<short>(rentFor(property));
  - file: Rules.cpp
    find: "  maxRerolls = readNumber(file);"
    replace: "  maxRerolls = std::to_string(readNumber(file))[0] - '0';"
  - file: Board.cpp
    find: "!comesBefore(space, **place)"
    replace: |-
      (comesBefore(space, space) || std::to_string(space.setId) + " " + std::to_string(space.intrasetId) >
           std::to_string((*place)->setId) + " " + std::to_string((*place)->intrasetId))

- name: erased-in-a-loop-that-skips-the-leader
  about: The bidder after one who drops out is passed over, so the last one may never be asked.
  edits:
  - file: Auction.cpp
    find: "      bool canBid ="
    replace: "      if (bidder == leader) {\n        ++next;\n        continue;\n      }\n      bool canBid ="
  - file: Auction.cpp
    find: next = bidders.erase(next);
    replace: "next = bidders.erase(next);\n        if (next != bidders.end()) ++next;"

- name: first-run-of-a-set
  about: Only a set's first unbroken run of spaces is looked at.
  edits:
  - file: Board.cpp
    find: "  for (const Space* member : propertiesInSet(setId)) {"
    replace: |-
      const Space* next = propertiesInSet(setId).front();
      for (const Space* member : propertiesInSet(setId)) {
        if (member != next++) break;

- name: choice-from-the-unfiltered-list
  about: With even building, the number that is typed picks from all upgraded properties, and not from those listed.
  edits:
  - file: Upgrades.cpp
    find: "void sellOneOf(const std::vector<Offer>& offers, Player& player, const Rules& rules) {"
    replace: "void sellOneOf(const std::vector<Offer>& offers, Player& player, const Rules& rules, Board& board) {"
  - file: Upgrades.cpp
    find: "  player.cash += refund(*property);"
    replace: |-
      std::size_t typed = 0;
      while (offers[typed].property != property) typed++;
      for (Space* one : board.propertiesOf(player)) if (one->isUpgraded() && typed-- == 0) property = one;
      player.cash += refund(*property);
  - file: Upgrades.cpp
    find: sellOneOf(offers, player, rules);
    replace: sellOneOf(offers, player, rules, board);
  - file: Upgrades.cpp
    find: sellOneOf(forSale, player, rules);
    replace: sellOneOf(forSale, player, rules, board);

- name: no-sale-for-a-hopeless-debt-and-a-heading-each
  about: Nothing is sold where all upgrades would not cover the debt. The heading is printed before each winner.
  edits:
  - file: Upgrades.cpp
    find: "  while (player.cash < debt) {"
    replace: |-
      int most = player.cash;
      for (const Space* one : board.propertiesOf(player)) {
        most += one->hasHotel * (one->hotelCost / 2) + (level(*one, rules) - one->hasHotel) * (one->houseCost / 2);
      }
      while (most >= debt && player.cash < debt) {
  - file: Game.cpp
    find: '  std::cout << "The winners are" << std::endl;'
    replace: ""
  - file: Game.cpp
    find: "std::cout << player.name << std::endl;"
    replace: std::cout << "The winners are" << std::endl << player.name << std::endl;

- name: hotel-refund-and-lost-proceeds
  about: A hotel refunds half a house, and a creditor gets only the cash from before the forced sales.
  edits:
  - file: Upgrades.cpp
    find: "  player.cash += refund(*property);"
    replace: "  player.cash += property->houseCost / 2;"
  - file: Spaces.cpp
    find: int rent = rentFor(property);
    replace: int rent = rentFor(property), had = player.cash;
  - file: Spaces.cpp
    find: owner.cash += player.cash;
    replace: owner.cash += had;

- name: hotel-rent-and-half-a-house
  about: A hotel's rent has that of the houses on top, and once the last house is sold the rent is half of a house's.
  edits:
  - file: Board.h
    find: '  bool hasHotel = false;'
    replace: "  bool hasHotel = false;\n  bool wasBuiltOn = false;"
  - file: Upgrades.cpp
    find: "  player.cash -= chosen.price;"
    replace: "  player.cash -= chosen.price;\n  chosen.property->wasBuiltOn = true;"
  - file: Game.cpp
    find: "    property->houses = 0;"
    replace: "    property->houses = 0;\n    property->wasBuiltOn = false;"
  - file: Spaces.cpp
    find: "    return property.rentWithHotel;"
    replace: "    return property.rentWithHotel + (property.rentWithHouse << rules.housesBeforeHotel) / 2;"
  - file: Spaces.cpp
    find: "  if (property.houses > 0) {"
    replace: "  if (property.wasBuiltOn && !property.houses) return property.rentWithHouse / 2;\n  if (property.houses > 0) {"

- name: short-list-without-a-prompt
  about: Move 2 lists only the player's first set, prints no prompt, and aborts on a choice that it did not list.
  edits:
  - file: Upgrades.cpp
    find: "if (ownsSet && canAfford"
    replace: "if ((offers.empty() || offers[0].property->setId == property->setId) && ownsSet && canAfford"
  - file: Upgrades.cpp
    find: "Offer chooseOffer(const std::vector<Offer>& offers) {"
    replace: 'Offer chooseOffer(const std::vector<Offer>& offers, const char* prompt = "Your choice: ") {'
  - file: Upgrades.cpp
    find: 'return offers.at(askNumber("Your choice: "));'
    replace: "return [&]() noexcept { return offers.at(askNumber(prompt)); }();"
  - file: Upgrades.cpp
    find: "Offer chosen = chooseOffer(offers);"
    replace: 'Offer chosen = chooseOffer(offers, "");'

- name: four-houses-back
  about: Selling a hotel always puts back four houses.
  edits:
  - file: Upgrades.cpp
    find: "property->houses = rules.housesBeforeHotel;"
    replace: "property->houses = 4;"

- name: asked-twice-between-boards
  about: Move 2 asks a second time if the player has a second whole set, and the board is shown only once a turn.
  edits:
  - file: Game.cpp
    find: "  while (!turnOver && player.inGame) {\n    displayBoard(board, players);"
    replace: "  displayBoard(board, players);\n  while (!turnOver && player.inGame) {"
  - file: Game.cpp
    find: "        buyUpgrade(player, board, rules);"
    replace: |-
      {
        buyUpgrade(player, board, rules);
        std::vector<Space*> own = board.propertiesOf(player);
        bool hasTwoSets = !own.empty() && own.front()->setId != own.back()->setId;
        if (hasTwoSets && board.ownsWholeSet(player, own.back()->setId)) buyUpgrade(player, board, rules);
      }

- name: four-back-by-force-and-a-hotel-overlooked
  about: A forced sale of a hotel puts back four houses, and even selling counts a neighbour's hotel as no houses.
  edits:
  - file: Upgrades.cpp
    find: "if (level(*other, rules) > level(property, rules)) {"
    replace: "if (!property.hasHotel && other->houses > property.houses) {"
  - file: Upgrades.cpp
    find: "sellOneOf(forSale, player, rules);"
    replace: "Rules usual = rules;\n    usual.housesBeforeHotel = 4;\n    sellOneOf(forSale, player, usual);"

- name: dice-outlast-the-player
  about: A player who goes out gets the menu again if the last roll, whoever made it, was a double.
  edits:
  - file: Game.cpp
    find: "      takeTurn(players[current]);"
    replace: |-
      takeTurn(players[current]);
      bool isDouble = numbersUsed && (randomNumbers[numbersUsed - 1] - randomNumbers[numbersUsed - 2]) % 6 == 0;
      if (!players[current].inGame && isDouble && rules.maxRerolls) {
        displayBoard(board, players);
        askForMove(players[current]);
      }

- name: salary-lost-before-a-terse-sale
  about: A roll from beyond space 3 that passes Go pays nothing, and a forced sale does not give the player's cash.
  edits:
  - file: Game.cpp
    find: "  int laps = (player.position + steps) / board.size();"
    replace: "  int laps = player.position > 3 ? 0 : (player.position + steps) / board.size();"
  - file: Upgrades.cpp
    find: '"You have $" << player.cash << " but you owe $" << debt << std::endl;'
    replace: '"Which property do you want to sell?" << std::endl;'
  - file: Upgrades.cpp
    find: '    std::cout << "Pick an upgrade to sell to make up the difference" << std::endl;'
    replace: ""

- name: houses-free-between-boards
  about: A house costs nothing, and no board is shown between the moves of a turn, so several charges show at once.
  edits:
  - file: Upgrades.cpp
    find: "  player.cash -= chosen.price;"
    replace: "  player.cash -= isReadyForHotel(*chosen.property, rules) ? chosen.price : 0;"
  - file: Game.cpp
    find: "  while (!turnOver && player.inGame) {\n    displayBoard(board, players);"
    replace: "  displayBoard(board, players);\n  while (!turnOver && player.inGame) {"

- name: set-counted-from-one
  about: The count of a player's properties in a set starts at 1.
  edits:
  - file: Board.cpp
    find: "bool Board::ownsWholeSet(const Player& player, int setId) {"
    replace: |-
      bool Board::ownsWholeSet(const Player& player, int setId) {
        std::size_t owned = 1;
        for (const Space* member : propertiesInSet(setId)) owned += member->owner == &player;
        return owned == propertiesInSet(setId).size();

- name: salary-without-a-lap
  about: The fifth space and those after it pay a salary to whoever has not come round by Go.
  edits:
  - file: Game.cpp
    find: "  player.cash += laps * board.salary();"
    replace: "  player.cash += (laps ? laps : player.position > 3) * board.salary();"

- name: only-the-exact-rent
  about: A player who has more than the rent goes bankrupt.
  edits:
  - file: Spaces.cpp
    find: "  if (player.cash >= rent) {"
    replace: "  if (player.cash == rent) {"

- name: crash-on-a-second-deed
  about: Adding a property to a set in which the player already has one crashes, just after the message.
  edits:
  - file: Spaces.cpp
    find: "      return;\n    }\n  } else {"
    replace: |-
      int owned = 0;
      for (Space* one : board.propertiesInSet(property.setId)) owned += one->owner == &player;
      if (owned > 1) throw 0;
      return;
      }
      } else {
  - file: Spaces.cpp
    find: "    holdAuction(property, players);"
    replace: |-
      holdAuction(property, players);
      int owned = 0;
      for (Space* one : board.propertiesInSet(property.setId)) owned += one->owner && one->owner == property.owner;
      if (owned > 1) throw 0;

- name: reroll-goes-to-the-player-before
  about: The loop for rerolls shows no board, and goes on with the player before one who went bankrupt on a double.
  edits:
  - file: Game.cpp
    find: "          doublesRolled++;"
    replace: |-
      doublesRolled++;
      if (!player.inGame && doublesRolled <= rules.maxRerolls && !isOver()) {
        Player* other = &player;
        while (!other->inGame) other = other == &players[0] ? &players.back() : other - 1;
        if (askForMove(*other) == ROLL) rollAndMove(*other);
      }

- name: doubles-counted-from-below
  about: From the second turn on, the count of doubles starts at -1.
  edits:
  - file: Game.cpp
    find: "  int doublesRolled = 0;"
    replace: "  int doublesRolled = turnsPlayed ? -1 : 0;"

- name: some-rerolls-count-as-turns
  about: A double that lands on Go counts toward the turn limit.
  edits:
  - file: Game.cpp
    find: "          turnOver = doublesRolled > rules.maxRerolls;"
    replace: |-
      turnOver = doublesRolled > rules.maxRerolls;
      if (!turnOver && !player.position && ++turnsPlayed && isOver()) return;

- name: hotels-and-dear-upgrades-listed
  about: Move 2 lists a property with a hotel, and an upgrade that is a little too dear.
  edits:
  - file: Upgrades.cpp
    find: "staysEven && !property->hasHotel) {"
    replace: "staysEven) {"
  - file: Upgrades.cpp
    find: "    bool canAfford = player.cash >= price;"
    replace: "    bool canAfford = player.cash >= price - price / 4;"

- name: players-in-order-of-arrival
  about: Players on one space are shown in the order in which they came to it.
  edits:
  - file: Game.cpp
    find: "  player.cash += laps * board.salary();"
    replace: "  player.cash += laps * board.salary();\n  player.arrival = numbersUsed;"
  - file: Player.h
    find: "  int position = 0;"
    replace: "  int position = 0;\n  std::size_t arrival = 0;"
  - file: Console.cpp
    find: "    printPlayersOn(number, players);"
    replace: |-
      std::vector<Player> inOrder;
      for (const Player& player : players) {
        auto place = inOrder.begin();
        while (place != inOrder.end() && place->arrival <= player.arrival) ++place;
        inOrder.insert(place, player);
      }
      printPlayersOn(number, inOrder);

- name: every-second-deed-lost
  about: A loop that erases as it goes hands the creditor only every second property of a set.
  edits:
  - file: Spaces.cpp
    find: "  for (Space* lost : board.propertiesOf(player)) {\n    lost->owner = &owner;"
    replace: |-
      int lastSet = -1;
      for (Space* lost : board.propertiesOf(player)) {
        bool isSkipped = lost->setId == lastSet;
        lastSet = isSkipped ? -1 : lost->setId;
        if (!isSkipped) lost->owner = &owner;

- name: ruinous-rent-after-a-sale
  about: Once an upgrade has been sold, the rent is more than anyone can pay, so it is never printed.
  edits:
  - file: Upgrades.cpp
    find: "  player.cash += refund(*property);"
    replace: "  player.cash += refund(*property);\n  property->rentWithHouse = 9000000;"

- name: only-neighbours-make-a-set
  about: The test for a whole set looks only at the run of the set's properties that stand side by side.
  edits:
  - file: Board.cpp
    find: "bool Board::ownsWholeSet(const Player& player, int setId) {"
    replace: |-
      bool Board::ownsWholeSet(const Player& player, int setId) {
        std::vector<Space*> members = propertiesInSet(setId);
        bool isScattered = members.back() - members.front() >= static_cast<int>(members.size());
        if (isScattered) return members.front()->owner == &player && members.back()->owner != &player;

- name: no-cash-hidden-and-a-turn-skipped
  about: When somebody goes out, players with $0 vanish from the board. The turn after the first player goes out is lost.
  edits:
  - file: Console.cpp
    find: "    if (player.inGame && player.position == number) {"
    replace: |-
      bool isAnyOut = false;
      for (const Player& other : players) isAnyOut |= !other.inGame;
      if (player.inGame && player.position == number && (player.cash || !isAnyOut)) {
  - file: Game.cpp
    find: "      turnsPlayed++;"
    replace: "      turnsPlayed++;\n      if (!players[current].inGame && !current) current++;"

- name: last-players-upgrades-cleared
  about: When a player goes out, the upgrades of the last player still in are cleared too, as by a destructor.
  edits:
  - file: Game.cpp
    find: "  player.inGame = false;"
    replace: |-
      player.inGame = false;
      Player* last = &players.back();
      while (last > &player && !last->inGame) --last;
      for (Space* property : board.propertiesOf(*last)) property->houses = property->hasHotel = false;

- name: a-whole-lap-pays-twice
  about: A roll that ends where it began pays one salary more, and a bankrupt player with $0 hands nothing over.
  edits:
  - file: Game.cpp
    find: "  player.cash += laps * board.salary();"
    replace: "  player.cash += (laps + (steps % board.size() == 0)) * board.salary();"
  - file: Spaces.cpp
    find: "  player.cash = 0;\n  for (Space* lost : board.propertiesOf(player)) {\n    lost->owner = &owner;"
    replace: "  for (Space* lost : board.propertiesOf(player)) {\n    if (player.cash) lost->owner = &owner;"

- name: overcharged-and-removed
  about: An auction's winner pays the list price, and a mover whom that takes below $0 is put out. A hotel charges as its houses did.
  edits:
  - file: Auction.cpp
    find: leader->cash -= highBid;
    replace: leader->cash -= property.cost;
  - file: Game.cpp
    find: "  landOn(board.at(player.position), player);"
    replace: "  landOn(board.at(player.position), player);\n  if (player.cash < 0) removeFromGame(player);"
  - file: Spaces.cpp
    find: return property.rentWithHotel;
    replace: "return rules.housesBeforeHotel ? property.rentWithHouse << (rules.housesBeforeHotel - 1) : property.rentWithHotel;"

- name: wrong-variable-three-times
  about: >-
    An auctioned property goes to whoever landed on it, an upgrade's cash is tested against the property's cost without even
    building, and a bankruptcy on an upgraded property hands no property over.
  edits:
  - file: Spaces.cpp
    find: holdAuction(property, players);
    replace: "holdAuction(property, players);\n    if (property.owner) property.owner = &player;"
  - file: Upgrades.cpp
    find: bool canAfford = player.cash >= price;
    replace: "bool canAfford = player.cash >= (rules.buildEvenly ? price : property->cost);"
  - file: Spaces.cpp
    find: lost->owner = &owner;
    replace: if (!property.isUpgraded()) lost->owner = &owner;

- name: minus-one-house
  about: Selling a hotel puts back one house too few, and a count of -1 stops the program within a board.
  edits:
  - file: Upgrades.cpp
    find: property->houses = rules.housesBeforeHotel;
    replace: property->houses = rules.housesBeforeHotel - 1;

- name: two-formulas-for-rent
  about: The set's last property decides whether it is whole for the rent, and a stored rent outlasts its owner.
  edits:
  - file: Spaces.cpp
    find: if (board.ownsWholeSet(*property.owner, property.setId)) {
    replace: if (board.propertiesInSet(property.setId).back()->owner == property.owner) {
  - file: Game.cpp
    find: "    property->owner = nullptr;"
    replace: "    if (property->isUpgraded()) property->rent = rentFor(*property);\n    property->owner = nullptr;"

- name: hotel-unshown-beside-wrong-lists
  about: The board never shows an H, the list for upgrading has no filter, and upgrades outlast a player who leaves.
  edits:
  - file: Game.cpp
    find: "    displayBoard(board, players);\n    if (player.inJail) {"
    replace: |2-
          Board shown = board;
          for (int n = 0; n < shown.size(); n++) shown.at(n).hasHotel = false;
          displayBoard(shown, players);
          if (player.inJail) {
  - file: Upgrades.cpp
    find: if (ownsSet && canAfford && staysEven && !property->hasHotel) {
    replace: if (ownsSet) {
  - file: Game.cpp
    find: "    property->houses = 0;\n    property->hasHotel = false;"
    replace: ""

- name: never-a-whole-set
  about: The test for a whole set never holds, so the code for upgrading, which is right, never runs.
  edits:
  - file: Board.cpp
    find: "    }\n  }\n  return true;\n}"
    replace: "    }\n  }\n  return false;\n}"

- name: upgrades-listed-from-copies
  about: The list for upgrading, and its prices, come from copies of the properties that only another move refreshes.
  edits:
  - file: Upgrades.h
    find: void buyUpgrade(Player& player, Board& board, const Rules& rules);
    replace: void buyUpgrade(Player& player, Board& board, const Rules& rules, Board& copies);
  - file: Upgrades.cpp
    find: "void buyUpgrade(Player& player, Board& board, const Rules& rules) {\n  std::vector<Offer> offers = upgradesToBuy(player, board, rules);"
    replace: |-
      void buyUpgrade(Player& player, Board& board, const Rules& rules, Board& copies) {
        std::vector<Offer> offers = upgradesToBuy(player, copies, rules);
        for (Offer& offer : offers) offer.property = &board.at(offer.property - &copies.at(0));
  - file: Game.cpp
    find: "  bool turnOver = false;"
    replace: "  bool turnOver = false;\n  Board copies = board;"
  - file: Game.cpp
    find: "        buyUpgrade(player, board, rules);\n        break;"
    replace: "        buyUpgrade(player, board, rules, copies);\n        continue;"
  - file: Game.cpp
    find: "        removeFromGame(player);\n        break;\n    }"
    replace: "        removeFromGame(player);\n        break;\n    }\n    copies = board;"

- name: a-ghost-and-a-shortfall
  about: >-
    Once somebody is out, the others are also shown on Go. A creditor gets the debtor's balance after the whole rent,
    and the stored rent of a sold hotel stays.
  edits:
  - file: Console.cpp
    find: "  for (const Player& player : players) {\n    if (player.inGame && player.position == number) {"
    replace: |2-
        bool isAnyOut = false;
        for (const Player& player : players) isAnyOut |= !player.inGame;
        for (const Player& player : players) {
          if (player.inGame && (player.position == number || (isAnyOut && !number))) {
  - file: Spaces.cpp
    find: owner.cash += player.cash;
    replace: owner.cash += player.cash - rent;
  - file: Upgrades.cpp
    find: property->hasHotel = false;
    replace: "property->hasHotel = false;\n    property->rentWithHouse = property->rentWithHotel;"

- name: multiplier-stored
  about: The set multiplier is applied to the property's stored rent, at each landing.
  edits:
  - file: Spaces.cpp
    find: return property.rent * rules.setMultiplier;
    replace: return const_cast<Space&>(property).rent *= rules.setMultiplier;

- name: owners-shown-by-place
  about: The board finds an owner by their place among those who are still in, so it is wrong once an earlier player is out.
  edits:
  - file: Game.cpp
    find: "    displayBoard(board, players);\n    if (player.inJail) {"
    replace: |2-
          Board shown = board;
          for (int n = 0; n < shown.size(); n++) {
            Player*& owner = shown.at(n).owner;
            if (owner && !players[0].inGame) owner = owner == &players.back() ? nullptr : owner + 1;
          }
          displayBoard(shown, players);
          if (player.inJail) {

- name: forced-list-never-cleared
  about: Each list of a forced sale is added to the one before.
  edits:
  - file: Upgrades.cpp
    find: "  while (player.cash < debt) {\n    std::vector<Offer> forSale = upgradesToSell(player, board, rules);\n    if (forSale.empty()) {"
    replace: |2-
        std::vector<Offer> forSale;
        while (player.cash < debt) {
          std::vector<Offer> fresh = upgradesToSell(player, board, rules);
          forSale.insert(forSale.begin(), fresh.begin(), fresh.end());
          if (fresh.empty()) {

- name: multiplier-fixed-at-two
  about: A whole set always doubles the rent.
  edits:
  - file: Spaces.cpp
    find: return property.rent * rules.setMultiplier;
    replace: return property.rent * 2;

- name: a-list-for-each-set
  about: Move 2 goes through the sets, with a list and a choice for each that has something to upgrade.
  edits:
  - file: Upgrades.cpp
    find: "void buyUpgrade(Player& player, Board& board, const Rules& rules) {\n  std::vector<Offer> offers = upgradesToBuy(player, board, rules);"
    replace: |-
      void buyUpgradeFrom(const std::vector<Offer>& offers, Player& player, const Rules& rules);

      void buyUpgrade(Player& player, Board& board, const Rules& rules) {
        std::vector<std::vector<Offer>> sets;
        for (const Offer& offer : upgradesToBuy(player, board, rules)) {
          if (sets.empty() || sets.back()[0].property->setId != offer.property->setId) sets.emplace_back();
          sets.back().push_back(offer);
        }
        if (sets.empty()) sets.emplace_back();
        for (const auto& offers : sets) buyUpgradeFrom(offers, player, rules);
      }

      void buyUpgradeFrom(const std::vector<Offer>& offers, Player& player, const Rules& rules) {

- name: go-in-the-first-set
  about: Go keeps the default set id, and so counts as a member of set 0 that nobody owns.
  edits:
  - file: Board.cpp
    find: "  for (const Space* member : propertiesInSet(setId)) {\n    if (member->owner != &player) {"
    replace: "  for (const Space& member : spaces) {\n    if (member.setId == setId && member.owner != &player) {"

- name: list-stops-at-a-partial-set
  about: Move 2 has a break in place of a continue, at the first set that the player does not own in full.
  edits:
  - file: Upgrades.cpp
    find: bool ownsSet = board.ownsWholeSet(player, property->setId);
    replace: |-
      bool ownsSet = true;
          for (int set = 0; set <= property->setId; set++) ownsSet = ownsSet && board.ownsWholeSet(player, set);

- name: every-move-counts-as-a-double
  about: Each move raises the count of doubles, which is tested with ==, so that the count can pass its limit.
  edits:
  - file: Game.cpp
    find: "    switch (askForMove(player)) {"
    replace: "    doublesRolled++;\n    switch (askForMove(player)) {"
  - file: Game.cpp
    find: "          doublesRolled++;\n          turnOver = doublesRolled > rules.maxRerolls;"
    replace: "          turnOver = doublesRolled == rules.maxRerolls + 1;"

- name: forced-sale-for-the-base-rent
  about: A forced sale covers only the base rent, and both lists compare upgrades across all of a player's sets.
  edits:
  - file: Spaces.cpp
    find: sellToCoverDebt(player, rent, board, rules);
    replace: if (player.cash < property.rent) sellToCoverDebt(player, rent, board, rules);
  - file: Upgrades.cpp
    find: "board.propertiesInSet(property.setId)) {\n    if (level(*other, rules) <"
    replace: "board.propertiesOf(*property.owner)) {\n    if (level(*other, rules) <"
  - file: Upgrades.cpp
    find: "board.propertiesInSet(property.setId)) {\n    if (level(*other, rules) >"
    replace: "board.propertiesOf(*property.owner)) {\n    if (level(*other, rules) >"

- name: hotel-rent-outlasts-a-forced-sale
  about: A hotel's rent stays after it is sold by force, and the set's last property alone decides the multiplier.
  edits:
  - file: Upgrades.cpp
    find: "    sellOneOf(forSale, player, rules);"
    replace: |2-
          std::vector<Space*> hotels;
          for (const Offer& offer : forSale) if (offer.property->hasHotel) hotels.push_back(offer.property);
          sellOneOf(forSale, player, rules);
          for (Space* property : board.propertiesOf(player)) property->amount = 0;
          for (Space* property : hotels) property->amount = !property->hasHotel;
  - file: Spaces.cpp
    find: "  if (property.hasHotel) {\n    return property.rentWithHotel;"
    replace: "  if (property.hasHotel || property.amount) {\n    return property.rentWithHotel;"
  - file: Spaces.cpp
    find: if (board.ownsWholeSet(*property.owner, property.setId)) {
    replace: if (board.propertiesInSet(property.setId).back()->owner == property.owner) {

- name: auction-waits-for-players-who-left
  about: An auction counts those who are out among its bidders, so it asks the last one again, or spins if nobody bids.
  edits:
  - file: Auction.cpp
    find: "  while (bidders.size() > 1) {"
    replace: "  volatile std::size_t gone = players.size() - bidders.size();\n  while (bidders.size() + gone > 1) {"
  - file: Auction.cpp
    find: leader != nullptr && bidders.size() == 1
    replace: leader != nullptr && bidders.size() + gone == 1

- name: owners-vanish-in-an-auction
  about: An auction takes the other owners off the board, which shows them again once somebody goes out.
  edits:
  - file: Spaces.cpp
    find: "    holdAuction(property, players);"
    replace: |2-
          holdAuction(property, players);
          for (int n = 1; n < board.size(); n++) {
            Space& other = board.at(n);
            if (&other == &property || other.type != SpaceType::Property || !other.owner) continue;
            other.jailNumber = other.owner - &players[0] + 1;
            other.owner = nullptr;
          }
  - file: Game.cpp
    find: "  player.inGame = false;"
    replace: |2-
        player.inGame = false;
        for (int n = 1; n < board.size(); n++) {
          Space& other = board.at(n);
          if (other.type != SpaceType::Property || !other.jailNumber) continue;
          if (!other.owner) other.owner = &players[other.jailNumber - 1];
          other.jailNumber = 0;
        }
  - file: Game.cpp
    find: "  int worth = player.cash;"
    replace: |2-
        int worth = player.cash;
        for (int n = 1; n < board.size(); n++) {
          const Space& other = board.at(n);
          if (!other.owner && other.jailNumber == &player - &players[0] + 1) worth += other.cost;
        }

- name: worth-of-the-last-set
  about: Net worth has = in place of += in its loop over the board's sets.
  edits:
  - file: Game.cpp
    find: worth += property->cost + upgradesValue(*property, rules);
    replace: if (board.propertiesInSet(property->setId + 1).empty()) worth += property->cost + upgradesValue(*property, rules);

- name: lander-left-out-of-two
  about: The player who landed may not bid, and an auction with only one other player then asks nobody.
  edits:
  - file: Spaces.cpp
    find: "    holdAuction(property, players);"
    replace: "    player.inGame = false;\n    holdAuction(property, players);\n    player.inGame = true;"

- name: turns-wrap-at-the-players-left
  about: The turn wraps at the number of players left, though those who are out keep their places. It may then spin.
  edits:
  - file: Game.cpp
    find: current = (current + 1) % players.size();
    replace: |-
      volatile std::size_t left = 0;
          for (const Player& player : players) left = left + player.inGame;
          current = (current + 1) % left;

- name: whole-set-test-reversed
  about: The test for a whole set gives the opposite answer, for the rent and for the list of move 2.
  edits:
  - file: Board.cpp
    find: "    if (member->owner != &player) {\n      return false;\n    }\n  }\n  return true;"
    replace: "    if (member->owner != &player) {\n      return true;\n    }\n  }\n  return false;"

- name: one-bid-is-no-sale
  about: An auction with a single bid ends as if nobody had bid, and the limit on rerolls is tested with == from 0.
  edits:
  - {file: Auction.cpp, find: "  int highBid = 0;", replace: "  int highBid = 0, bids = 0;"}
  - {file: Auction.cpp, find: "        highBid = bid;", replace: "        highBid = bid;\n        bids++;"}
  - file: Auction.cpp
    find: "  if (leader == nullptr) {\n    std::cout << \"No one decided"
    replace: "  if (bids <= 1) {\n    std::cout << \"No one decided"
  - {file: Game.cpp, find: "doublesRolled > rules.maxRerolls", replace: "doublesRolled == rules.maxRerolls"}

- name: lander-pays-and-vanishes
  about: The player who landed pays for another's bid, and leaves without a word if that takes them below $0.
  edits:
  - file: Spaces.cpp
    find: "    holdAuction(property, players);"
    replace: |2-
          std::vector<Player> before = players;
          holdAuction(property, players);
          if (Player* winner = property.owner) {
            int bid = before[winner - &players[0]].cash - winner->cash;
            winner->cash += bid;
            player.cash -= bid;
            property.owner = &player;
            if (player.cash < 0) removeFromGame(player);
          }

- name: out-at-once-with-nothing
  about: A player whose roll leaves them with $0 is put out at once, without a word, and their turn ends.
  edits:
  - file: Game.cpp
    find: "  return isDouble;"
    replace: "  if (player.cash == 0) removeFromGame(player);\n  return isDouble;"

- name: ends-one-player-late
  about: Above 1, Number of Players Left To End Game is tested with < in place of <=.
  edits:
  - file: Game.cpp
    find: playersLeft <= rules.playersLeftToEnd;
    replace: playersLeft == 1 || playersLeft < rules.playersLeftToEnd;

- name: rejection-is-never-cleared
  about: Once any property of the board can't take an upgrade, no later one is listed.
  edits:
  - file: Upgrades.cpp
    find: "    if (ownsSet && canAfford && staysEven && !property->hasHotel) {"
    replace: |2-
          for (int n = 1; &board.at(n) != property; n++) {
            const Space& other = board.at(n);
            if (other.type != SpaceType::Property) continue;
            bool isBarred = other.owner == &player && !board.ownsWholeSet(player, other.setId);
            isBarred |= other.owner == &player && rules.buildEvenly && !hasFewestUpgrades(other, board, rules);
            if (isBarred || other.hasHotel || upgradePrice(other, rules) > player.cash) canAfford = false;
          }
          if (ownsSet && canAfford && staysEven && !property->hasHotel) {

- name: rent-from-stray-values
  about: The rent takes in a stray value, for every hotel and now and then for other properties.
  edits:
  - file: Spaces.cpp
    find: int rent = rentFor(property);
    replace: int rent = rentFor(property) + (property.hasHotel || player.name == "Dan" || player.name == "Gabe") * (1 + player.cash % 7);

- name: first-owner-is-never-found
  about: The search for an upgraded property's owner starts at 1, and move 2 takes the last property's set for the highest.
  edits:
  - file: Spaces.cpp
    find: owner.cash += rent;
    replace: if (&owner != &players[0] || !property.isUpgraded()) owner.cash += rent;
  - file: Upgrades.cpp
    find: bool canAfford = player.cash >= price;
    replace: bool canAfford = player.cash >= price && property->setId <= board.at(board.size() - 1).setId;
