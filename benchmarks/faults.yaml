# Programs with one rule wrong each, and some with none, as edits to examples/solution/.
# The form is that of examples/class.yaml. Every fault shows on boards with only Go and Property spaces.
# A model wrote them: most from the specification alone, and some to get past the scenarios. They are model-labelled:
#   topic   where a fair teacher would file the fault, or `none` if it does all that the course asked
#   also    other topics that are just as fair
#   expect  with `topic: none`: `full` should lose nothing, and `wording` should lose for wording only
format: 1
variants:
  # --- setup ---

  - name: cash-always-1500
    about: Everyone starts with $1500, whatever the rules file says.
    topic: setup
    edits:
      - file: Game.cpp
        find: 'player.cash = rules.startingCash;'
        replace: 'player.cash = 1500;'

  - name: cash-read-into-a-short
    about: Starting cash above 32767 wraps around.
    topic: setup
    edits:
      - file: Rules.cpp
        find: 'startingCash = readNumber(file);'
        replace: 'startingCash = static_cast<short>(readNumber(file));'

  - name: four-players-at-most
    about: Asks for no more than four names.
    topic: setup
    edits:
      - file: Game.cpp
        find: 'i < count; i++'
        replace: 'i < count && i < 4; i++'

  - name: property-names-cut
    about: Keeps only the first word of a property name.
    topic: setup
    also: [display]
    edits:
      - file: Board.cpp
        find: 'space.name = fields.at(3);'
        replace: 'space.name = fields.at(3).substr(0, fields.at(3).find('' ''));'

  - name: last-player-starts
    about: The last player to join takes the first turn.
    topic: setup
    also: [movement]
    edits:
      - file: Game.cpp
        find: 'std::size_t current = 0;'
        replace: 'std::size_t current = players.size() - 1;'

  - name: salary-at-the-start
    about: Everyone collects a salary for being placed on Go at the start.
    topic: setup
    also: [movement]
    edits:
      - file: Game.cpp
        find: '= rules.startingCash;'
        replace: '= rules.startingCash + board.salary();'

  - name: player-names-seven-letters
    about: Keeps only the first seven letters of a player's name.
    topic: setup
    also: [display]
    edits:
      - file: Game.cpp
        find: 'players.push_back(player);'
        replace: |-
          player.name = player.name.substr(0, 7);
              players.push_back(player);

  - name: upgrade-cost-columns-swapped
    about: Reads the board's house cost and hotel cost columns the wrong way round.
    topic: setup
    also: [upgrading]
    edits:
      - file: Board.cpp
        find: |-
          space.houseCost = std::stoi(fields.at(5));
              space.hotelCost =
        replace: |-
          space.hotelCost = std::stoi(fields.at(5));
              space.houseCost =

  - name: name-prompts-from-zero
    about: Numbers the players from 0 when asking for their names.
    topic: setup
    edits:
      - file: Game.cpp
        find: 'std::to_string(i + 1)'
        replace: 'std::to_string(i)'

  - name: board-holds-forty-spaces
    about: Reads no more than 40 spaces, the size of a Monopoly board.
    topic: setup
    also: [display, movement]
    edits:
      - file: Board.cpp
        find: 'if (!fields[0].empty()) {'
        replace: 'if (!fields[0].empty() && spaces.size() < 40) {'

  - name: parking-and-auction-lines-swapped
    about: Reads the Free Parking and auction lines of the rules file the wrong way round.
    topic: setup
    also: [auction]
    edits:
      - file: Rules.cpp
        find: |-
          moneyInFreeParking = readYesOrNo(file);
            auctionProperties = readYesOrNo(file);
        replace: |-
          auctionProperties = readYesOrNo(file);
            moneyInFreeParking = readYesOrNo(file);

  - name: players-kept-in-name-order
    about: Keeps the players in alphabetical order, as a map would, and not in joining order.
    topic: setup
    edits:
      - file: Game.cpp
        find: 'players.push_back(player);'
        replace: |-
          auto place = players.begin();
              while (place != players.end() && place->name <= player.name) {
                ++place;
              }
              players.insert(place, player);

  - name: set-id-read-as-one-digit
    about: Reads only the first digit of a set id, so sets 10 and up merge with lower ones.
    topic: setup
    also: [rent, upgrading]
    edits:
      - file: Board.cpp
        find: 'space.setId = std::stoi(fields.at(1));'
        replace: 'space.setId = fields.at(1).at(0) - ''0'';'

  - name: set-multiplier-one-digit
    about: Reads only the last digit of the set multiplier.
    topic: setup
    edits:
      - file: Rules.cpp
        find: 'setMultiplier = readNumber(file);'
        replace: 'setMultiplier = readNumber(file) % 10;'

  - name: go-multiplier-one-digit
    about: Reads only the last digit of the Go multiplier.
    topic: setup
    edits:
      - file: Rules.cpp
        find: 'goMultiplier = readNumber(file);'
        replace: 'goMultiplier = readNumber(file) % 10;'

  - name: houses-one-digit
    about: Reads only the last digit of the number of houses before hotels.
    topic: setup
    edits:
      - file: Rules.cpp
        find: 'housesBeforeHotel = readNumber(file);'
        replace: 'housesBeforeHotel = readNumber(file) % 10;'

  # --- display ---

  - name: hotel-in-lower-case
    about: A hotel is shown as h.
    topic: display
    also: [upgrading]
    edits:
      - file: Console.cpp
        find: '? "H" :'
        replace: '? "h" :'

  - name: four-houses-shown-at-most
    about: Shows no more than four houses.
    topic: display
    also: [upgrading]
    edits:
      - file: Console.cpp
        find: 'std::string(space.houses, ''h'')'
        replace: 'std::string(space.houses < 4 ? space.houses : 4, ''h'')'

  - name: players-who-are-out-shown
    about: Players who are out stay on the board.
    topic: display
    also: [bankruptcy]
    edits:
      - file: Console.cpp
        find: 'player.inGame && player.position == number'
        replace: 'player.position == number'

  - name: two-players-a-space
    about: Shows only the first two players on a space.
    topic: display
    edits:
      - file: Console.cpp
        find: 'const char* separator = "";'
        replace: |-
          const char* separator = "";
            int shown = 0;
      - file: Console.cpp
        find: 'player.position == number)'
        replace: 'player.position == number && shown++ < 2)'

  - name: spaces-numbered-from-one
    about: The table numbers spaces from 1.
    topic: display
    edits:
      - file: Console.cpp
        find: 'std::to_string(number)'
        replace: 'std::to_string(number + 1)'

  - name: players-shown-backwards
    about: Players who share a space are shown in reverse joining order.
    topic: display
    edits:
      - file: Console.cpp
        find: |-
          "";
            for (const Player& player : players) {
        replace: |-
          "";
            for (auto it = players.rbegin(); it != players.rend(); ++it) {
              const Player& player = *it;

  - name: shared-space-shows-first-cash
    about: Everyone on a space is shown with the cash of the first player on it.
    topic: display
    edits:
      - file: Console.cpp
        find: 'const char* separator'
        replace: |-
          int shownCash = 0;
            const char* separator
      - file: Console.cpp
        find: 'std::cout << separator <<'
        replace: |-
          if (*separator == '\0') {
                  shownCash = player.cash;
                }
                std::cout << separator <<
      - file: Console.cpp
        find: '<< player.cash <<'
        replace: '<< shownCash <<'

  - name: owner-cell-goes-stale
    about: An unowned space shows the owner of the nearest owned space above it.
    topic: display
    edits:
      - file: Console.cpp
        find: 'printCell("Space Number", NUMBER_WIDTH);'
        replace: |-
          std::string ownerName = "None";
            printCell("Space Number", NUMBER_WIDTH);
      - file: Console.cpp
        find: 'printCell(space.owner ? space.owner->name : "None", ownerWidth);'
        replace: |-
          if (space.owner) {
                ownerName = space.owner->name;
              }
              printCell(ownerName, ownerWidth);

  - name: first-house-not-drawn
    about: The table shows one house fewer than a property has.
    topic: display
    also: [upgrading]
    edits:
      - file: Console.cpp
        find: 'std::string(space.houses, ''h'')'
        replace: 'std::string(space.houses > 0 ? space.houses - 1 : 0, ''h'')'

  - name: marks-stale-after-hotel-sale
    about: The stored upgrade marks are not redrawn when a hotel is sold, so the table goes on showing H.
    topic: display
    also: [selling]
    edits:
      - file: Board.h
        find: '  bool hasHotel = false;'
        replace: "  bool hasHotel = false;\n  std::string marks;"
      - file: Console.cpp
        find: 'return space.hasHotel ? "H" : std::string(space.houses, ''h'');'
        replace: 'return space.isUpgraded() ? space.marks : "";'
      - file: Upgrades.cpp
        find: '    property->houses--;'
        replace: "    property->houses--;\n    property->marks = std::string(property->houses, 'h');"
      - file: Upgrades.cpp
        find: '    chosen.property->hasHotel = true;'
        replace: "    chosen.property->hasHotel = true;\n    chosen.property->marks = \"H\";"
      - file: Upgrades.cpp
        find: '    chosen.property->houses++;'
        replace: "    chosen.property->houses++;\n    chosen.property->marks = std::string(chosen.property->houses, 'h');"

  - name: occupants-in-arrival-order
    about: Players who share a space are shown in the order in which they arrived.
    topic: display
    edits:
      - file: Player.h
        find: '  int jailTurnsLeft = 0;'
        replace: "  int jailTurnsLeft = 0;\n  int arrivedAt = 0;"
      - file: Game.cpp
        find: '  advance(player, first + second);'
        replace: "  advance(player, first + second);\n  player.arrivedAt = static_cast<int>(numbersUsed);"
      - file: Console.cpp
        find: '#include <iostream>'
        replace: |-
          #include <algorithm>
          #include <iostream>
      - file: Console.cpp
        find: "  const char* separator = \"\";\n  for (const Player& player : players) {"
        replace: "  const char* separator = \"\";\n  std::vector<Player> arrivals = players;\n  std::stable_sort(arrivals.begin(), arrivals.end(),\n                   [](const Player& a, const Player& b) { return a.arrivedAt < b.arrivedAt; });\n  for (const Player& player : arrivals) {"

  - name: penniless-player-not-drawn
    about: A player with exactly $0 is left off the table, though still in the game.
    topic: display
    edits:
      - file: Console.cpp
        find: 'player.inGame && player.position == number'
        replace: 'player.inGame && player.cash > 0 && player.position == number'

  - name: owner-column-shows-visitor
    about: The owner column of an owned space names the last player standing on it, if there is one.
    topic: display
    edits:
      - file: Console.cpp
        find: '    printCell(space.owner ? space.owner->name : "None", ownerWidth);'
        replace: "    const Player* shown = space.owner;\n    for (const Player& player : players) {\n      if (player.inGame && player.position == number) {\n        shown = &player;\n      }\n    }\n    printCell(space.owner ? shown->name : \"None\", ownerWidth);"

  # --- movement ---

  - name: dice-not-reduced
    about: A random number above 5 shows a six.
    topic: movement
    edits:
      - file: Game.cpp
        find: 'return 1 + randomNumbers[numbersUsed++] % DIE_SIDES;'
        replace: |-
          int number = randomNumbers[numbersUsed++];
            return number < DIE_SIDES ? 1 + number : DIE_SIDES;

  - name: one-salary-a-roll
    about: Lapping the board several times pays one salary.
    topic: movement
    edits:
      - file: Game.cpp
        find: 'laps * board.salary()'
        replace: 'laps > 0 ? board.salary() : 0'

  - name: go-multiplier-on-top
    about: Landing on Go pays the multiplied salary on top of the ordinary one.
    topic: movement
    edits:
      - file: Spaces.cpp
        find: '(rules.goMultiplier - 1) *'
        replace: 'rules.goMultiplier *'

  - name: go-multiplier-ignored
    about: Landing on Go pays the ordinary salary.
    topic: movement
    edits:
      - file: Rules.cpp
        find: 'goMultiplier = readNumber(file);'
        replace: |-
          readNumber(file);
            goMultiplier = 1;

  - name: go-multiplier-every-lap
    about: A roll that ends on Go multiplies the salary of every lap.
    topic: movement
    edits:
      - file: Game.cpp
        find: 'player.cash += laps * board.salary();'
        replace: |-
          player.cash += laps * board.salary();
            if (player.position == 0) {
              player.cash += (laps - 1) * (rules.goMultiplier - 1) * board.salary();
            }

  - name: salary-after-landing
    about: Salary arrives only after the space has acted, so it cannot be spent there.
    topic: movement
    also: [buying]
    edits:
      - file: Game.cpp
        find: |-
          advance(player, first + second);
            landOn(board.at(player.position), player);
        replace: |-
          int before = player.cash;
            advance(player, first + second);
            int earned = player.cash - before;
            player.cash = before;
            landOn(board.at(player.position), player);
            player.cash += earned;

  - name: salary-needs-passing-go
    about: Reaching Go exactly does not count as a lap, so it pays one salary too few.
    topic: movement
    edits:
      - file: Game.cpp
        find: '(player.position + steps) / board.size()'
        replace: '(player.position + steps - 1) / board.size()'

  - name: leaving-go-pays
    about: A roll that starts on Go pays a salary for leaving it.
    topic: movement
    edits:
      - file: Game.cpp
        find: 'int laps ='
        replace: |-
          if (player.position == 0) {
              player.cash += board.salary();
            }
            int laps =

  - name: wrap-stops-on-go
    about: A roll past the last space stops on Go and loses the remaining steps.
    topic: movement
    edits:
      - file: Game.cpp
        find: '(player.position + steps) % board.size()'
        replace: 'laps > 0 ? 0 : player.position + steps'

  - name: passing-go-multiplied
    about: The multiplier for landing on Go is also paid for merely passing it.
    topic: movement
    edits:
      - file: Game.cpp
        find: 'laps * board.salary();'
        replace: 'laps * board.salary() * (player.position == 0 ? 1 : rules.goMultiplier);'

  - name: full-circle-does-not-land
    about: A roll that comes back round to the property it started from does not make that property act.
    topic: movement
    also: [rent, buying]
    edits:
      - file: Game.cpp
        find: "  advance(player, first + second);\n  landOn(board.at(player.position), player);"
        replace: "  int from = player.position;\n  advance(player, first + second);\n  if (player.position != from || player.position == 0) {\n    landOn(board.at(player.position), player);\n  }"

  - name: salary-always-200
    about: The salary is $200, whatever the board file says.
    topic: movement
    also: [setup]
    edits:
      - file: Board.cpp
        find: 'return spaces.at(0).amount;'
        replace: 'return 200;'

  - name: last-space-counts-as-a-lap
    about: Counts laps against the last space number and not the board size, so a salary can come a space early.
    topic: movement
    edits:
      - file: Game.cpp
        find: 'int laps = (player.position + steps) / board.size();'
        replace: |-
          int lastSpace = board.size() > 1 ? board.size() - 1 : 1;
            int laps = (player.position + steps) / lastSpace;

  - name: go-bonus-replaces-lap-pay
    about: A roll that laps the board several times and ends on Go pays the landing salary only.
    topic: movement
    edits:
      - file: Game.cpp
        find: 'player.cash += laps * board.salary();'
        replace: |-
          if (player.position == 0) {
              player.cash += board.salary();
            } else {
              player.cash += laps * board.salary();
            }

  - name: go-multiplier-zero
    about: A Go multiplier of 0 is treated as 1.
    topic: none
    expect: full
    edits:
      - file: Spaces.cpp
        find: 'player.cash += (rules.goMultiplier - 1)'
        replace: 'if (rules.goMultiplier > 1) player.cash += (rules.goMultiplier - 1)'

  # --- buying ---

  - name: cannot-buy-with-exact-cash
    about: A player with exactly the price is told that they cannot afford it.
    topic: buying
    edits:
      - file: Spaces.cpp
        find: 'player.cash >= property.cost'
        replace: 'player.cash > property.cost'

  - name: offer-shows-house-rent
    about: The offer quotes the rent with one house.
    topic: buying
    also: [rent]
    edits:
      - file: Spaces.cpp
        find: '" is $" << property.rent <<'
        replace: '" is $" << property.rentWithHouse <<'

  - name: buying-is-free
    about: Buying a property takes no cash.
    topic: buying
    edits:
      - file: Spaces.cpp
        find: |-
          player.cash -= property.cost;
                property.owner
        replace: 'property.owner'

  - name: declined-never-offered-again
    about: With auctions off, a property that was declined once is never offered again.
    topic: buying
    edits:
      - file: Spaces.cpp
        find: 'if (player.cash >= property.cost) {'
        replace: |-
          static std::vector<const Space*> declined;
            for (const Space* space : declined) {
              if (space == &property && !rules.auctionProperties) {
                return;
              }
            }
            if (player.cash >= property.cost) {
      - file: Spaces.cpp
        find: |2-
                return;
              }
            } else {
        replace: |2-
                return;
              }
              declined.push_back(&property);
            } else {

  - name: buys-namesakes-too
    about: Buying a property also takes every unowned property of the same name.
    topic: none
    expect: full
    edits:
      - file: Spaces.cpp
        find: 'property.owner = &player;'
        replace: |-
          for (int i = 0; i < board.size(); i++) {
                  Space& other = board.at(i);
                  if (other.type == SpaceType::Property && other.name == property.name && !other.owner) {
                    other.owner = &player;
                  }
                }

  - name: offered-before-cash-check
    about: A player who cannot afford a property is asked all the same, and is refused only after a yes.
    topic: buying
    edits:
      - file: Spaces.cpp
        find: 'if (player.cash >= property.cost) {'
        replace: |-
          bool wanted = false;
            {
      - file: Spaces.cpp
        find: 'if (askYesOrNo("Enter y for yes or n for no: ")) {'
        replace: |-
          wanted = askYesOrNo("Enter y for yes or n for no: ");
              if (wanted && player.cash >= property.cost) {
      - file: Spaces.cpp
        find: |-
          } else {
              std::cout << player.name << ", you don
        replace: |-
          }
            if (wanted) {
              std::cout << player.name << ", you don

  - name: purchase-charges-the-rent
    about: Buying a property takes its base rent in place of its price.
    topic: buying
    edits:
      - file: Spaces.cpp
        find: 'player.cash -= property.cost;'
        replace: 'player.cash -= property.rent;'

  - name: no-means-yes
    about: Answering n to an offer buys the property too.
    topic: buying
    edits:
      - file: Console.cpp
        find: 'return askWord(prompt) == "y";'
        replace: |-
          std::string answer = askWord(prompt);
            return answer == "y" || "Y";

  - name: cannot-afford-shows-shortfall
    about: The message for an unaffordable property gives the shortfall as the player's cash.
    topic: buying
    edits:
      - file: Spaces.cpp
        find: 'only have $" << player.cash'
        replace: 'only have $" << property.cost - player.cash'

  - name: returned-property-stays-sold
    about: A property given up by a player who left keeps its sold flag, so it is never offered again.
    topic: buying
    also: [bankruptcy]
    edits:
      - file: Board.h
        find: '  bool hasHotel = false;'
        replace: "  bool hasHotel = false;\n  bool sold = false;"
      - file: Spaces.cpp
        find: '      property.owner = &player;'
        replace: "      property.owner = &player;\n      property.sold = true;"
      - file: Auction.cpp
        find: '  property.owner = leader;'
        replace: "  property.owner = leader;\n  property.sold = true;"
      - file: Spaces.cpp
        find: '        offerProperty(space, player);'
        replace: "        if (!space.sold) {\n          offerProperty(space, player);\n        }"

  - name: sells-upgrades-to-afford-property
    about: A player who cannot afford an unowned property is made to sell upgrades, as for a debt.
    topic: buying
    also: [forced-sale]
    edits:
      - file: Spaces.cpp
        find: '  if (player.cash >= property.cost) {'
        replace: "  sellToCoverDebt(player, property.cost, board, rules);\n  if (player.cash >= property.cost) {"

  - name: affordability-needs-price-and-rent
    about: A property is offered only to a player who has its price plus its rent.
    topic: buying
    edits:
      - file: Spaces.cpp
        find: 'if (player.cash >= property.cost) {'
        replace: 'if (player.cash >= property.cost + property.rent) {'

  - name: own-upgraded-property-is-silent
    about: Landing on your own property prints nothing once it has an upgrade.
    topic: buying
    also: [rent]
    edits:
      - file: Spaces.cpp
        find: '        std::cout << player.name << ", you landed on " << space.name << " which you already own" << std::endl;'
        replace: "        if (!space.isUpgraded()) {\n          std::cout << player.name << \", you landed on \" << space.name << \" which you already own\" << std::endl;\n        }"

  # --- rent ---

  - name: set-multiplier-always-two
    about: A whole set doubles the rent, whatever the rules file says.
    topic: rent
    edits:
      - file: Spaces.cpp
        find: 'property.rent * rules.setMultiplier'
        replace: 'property.rent * 2'

  - name: set-multiplier-on-houses
    about: The set multiplier also applies to rent with houses.
    topic: rent
    edits:
      - file: Spaces.cpp
        find: 'property.rentWithHouse * (1 << (property.houses - 1))'
        replace: 'property.rentWithHouse * (1 << (property.houses - 1)) * rules.setMultiplier'

  - name: rent-uses-xor
    about: Writes the power of two with the ^ operator.
    topic: rent
    edits:
      - file: Spaces.cpp
        find: '(1 << (property.houses - 1))'
        replace: '(2 ^ (property.houses - 1))'

  - name: rent-stops-doubling
    about: Rent stops growing at four houses.
    topic: rent
    edits:
      - file: Spaces.cpp
        find: '(1 << (property.houses - 1))'
        replace: '(property.houses < 4 ? 1 << (property.houses - 1) : 8)'

  - name: owner-not-paid
    about: Rent leaves the payer but never reaches the owner.
    topic: rent
    edits:
      - file: Spaces.cpp
        find: |-
          player.cash -= rent;
              owner.cash += rent;
        replace: 'player.cash -= rent;'

  - name: neighbour-cancels-multiplier
    about: A bare property loses the set multiplier once another in its set is upgraded.
    topic: rent
    edits:
      - file: Spaces.cpp
        find: 'if (board.ownsWholeSet(*property.owner, property.setId)) {'
        replace: |-
          for (const Space* other : board.propertiesInSet(property.setId)) {
              if (other->isUpgraded()) {
                return property.rent;
              }
            }
            if (board.ownsWholeSet(*property.owner, property.setId)) {

  - name: set-of-one-not-multiplied
    about: A set with a single property never earns the set multiplier.
    topic: rent
    edits:
      - file: Spaces.cpp
        find: 'board.ownsWholeSet(*property.owner, property.setId))'
        replace: 'board.ownsWholeSet(*property.owner, property.setId) && board.propertiesInSet(property.setId).size() > 1)'

  - name: sold-out-set-multiplies
    about: The set multiplier applies once every property of the set has an owner, whoever it is.
    topic: rent
    edits:
      - file: Spaces.cpp
        find: 'if (board.ownsWholeSet(*property.owner, property.setId)) {'
        replace: |-
          bool complete = true;
            for (const Space* member : board.propertiesInSet(property.setId)) {
              if (member->owner == nullptr) {
                complete = false;
              }
            }
            if (complete) {

  - name: hotel-rent-plus-base
    about: The base rent is added to the hotel rent.
    topic: rent
    edits:
      - file: Spaces.cpp
        find: 'return property.rentWithHotel;'
        replace: 'return property.rent + property.rentWithHotel;'

  - name: set-rent-times-set-size
    about: A whole set multiplies the rent by the number of its properties, not by the set multiplier.
    topic: rent
    edits:
      - file: Spaces.cpp
        find: 'rules.setMultiplier'
        replace: 'static_cast<int>(board.propertiesInSet(property.setId).size())'

  - name: set-flag-missed-by-auction
    about: The whole-set flag used for rent is not refreshed by an auction, so a set completed there earns the base rent.
    topic: rent
    also: [auction]
    edits:
      - file: Board.h
        find: '  bool hasHotel = false;'
        replace: "  bool hasHotel = false;\n  bool inWholeSet = false;"
      - file: Spaces.cpp
        find: '      property.owner = &player;'
        replace: "      property.owner = &player;\n      for (Space* member : board.propertiesInSet(property.setId)) {\n        member->inWholeSet = board.ownsWholeSet(player, property.setId);\n      }"
      - file: Spaces.cpp
        find: '    lost->owner = &owner;'
        replace: "    lost->owner = &owner;\n    for (Space* member : board.propertiesInSet(lost->setId)) {\n      member->inWholeSet = board.ownsWholeSet(owner, lost->setId);\n    }"
      - file: Game.cpp
        find: '    property->owner = nullptr;'
        replace: "    property->owner = nullptr;\n    property->inWholeSet = false;"
      - file: Spaces.cpp
        find: 'if (board.ownsWholeSet(*property.owner, property.setId)) {'
        replace: 'if (property.inWholeSet) {'

  - name: two-of-a-set-earn-multiplier
    about: Any two properties of a larger set earn the set multiplier.
    topic: rent
    edits:
      - file: Spaces.cpp
        find: '  if (board.ownsWholeSet(*property.owner, property.setId)) {'
        replace: "  int held = 0;\n  for (const Space* member : board.propertiesInSet(property.setId)) {\n    if (member->owner == property.owner) {\n      held++;\n    }\n  }\n  if (held >= 2 || board.ownsWholeSet(*property.owner, property.setId)) {"

  - name: hotel-rent-is-one-more-doubling
    about: A hotel is charged as one more house, and the hotel rent in the board file is ignored.
    topic: rent
    edits:
      - file: Spaces.cpp
        find: 'return property.rentWithHotel;'
        replace: 'return property.rentWithHouse * (1 << rules.housesBeforeHotel);'

  - name: house-rent-from-first-of-set
    about: Rent with houses uses the one-house rent of the set's first property.
    topic: rent
    edits:
      - file: Spaces.cpp
        find: 'return property.rentWithHouse * (1 <<'
        replace: 'return board.propertiesInSet(property.setId).front()->rentWithHouse * (1 <<'

  - name: rent-printed-as-double
    about: The rent is kept in the double that pow returns, so a million or more prints as 1.28e+06.
    topic: rent
    edits:
      - file: Spaces.cpp
        find: 'int rent = rentFor(property);'
        replace: 'double rent = rentFor(property);'

  - name: rent-stops-at-eight
    about: Rent stops growing at eight houses.
    topic: none
    expect: full
    edits:
      - file: Spaces.cpp
        find: '(1 << (property.houses - 1))'
        replace: '(1 << ((property.houses > 8 ? 8 : property.houses) - 1))'

  - name: rent-found-by-name
    about: The rent is looked up by name, so the second of two properties with one name charges the rent of the first.
    topic: none
    expect: full
    edits:
      - file: Spaces.cpp
        find: 'int rent = rentFor(property);'
        replace: |-
          Space* first = &property;
            for (int i = board.size() - 1; i > 0; i--) {
              if (board.at(i).name == property.name) first = &board.at(i);
            }
            int rent = rentFor(first->owner ? *first : property);

  - name: zero-rent-silent
    about: A rent of $0 prints nothing.
    topic: none
    expect: full
    edits:
      - file: Spaces.cpp
        find: 'int rent = rentFor(property);'
        replace: |-
          int rent = rentFor(property);
            if (rent == 0) return;

  - name: owner-by-initial
    about: Owners are told apart by the first letter of their names.
    topic: rent
    edits:
      - file: Spaces.cpp
        find: 'space.owner == &player'
        replace: 'space.owner->name[0] == player.name[0]'

  - name: owner-by-find
    about: The owner is compared with find, so Ann takes the properties of Anna for her own.
    topic: rent
    edits:
      - file: Spaces.cpp
        find: 'space.owner == &player'
        replace: 'space.owner->name.find(player.name) != std::string::npos'

  - name: bare-beside-hotel
    about: A bare property loses the set multiplier once another in its set has a hotel.
    topic: rent
    edits:
      - file: Spaces.cpp
        find: 'if (board.ownsWholeSet(*property.owner, property.setId)) {'
        replace: |-
          for (const Space* other : board.propertiesInSet(property.setId)) {
              if (other->hasHotel) return property.rent;
            }
            if (board.ownsWholeSet(*property.owner, property.setId)) {

  # --- upgrading ---

  - name: upgrade-without-the-set
    about: Any owned property can be upgraded.
    topic: upgrading
    edits:
      - file: Upgrades.cpp
        find: 'board.ownsWholeSet(player, property->setId)'
        replace: 'true'

  - name: always-four-houses
    about: A hotel always comes after four houses.
    topic: upgrading
    edits:
      - file: Rules.cpp
        find: 'housesBeforeHotel = readNumber(file);'
        replace: |-
          readNumber(file);
            housesBeforeHotel = 4;

  - name: hotel-at-house-cost
    about: A hotel is listed at, and charged, the house cost.
    topic: upgrading
    edits:
      - file: Upgrades.cpp
        find: 'isReadyForHotel(property, rules) ? property.hotelCost : property.houseCost'
        replace: 'property.houseCost'

  - name: cannot-upgrade-with-exact-cash
    about: An upgrade that costs all of the cash is not listed.
    topic: upgrading
    edits:
      - file: Upgrades.cpp
        find: 'player.cash >= price'
        replace: 'player.cash > price'

  - name: set-listed-in-board-order
    about: Within a set, the lists follow the board and not the intraset id.
    topic: upgrading
    also: [selling]
    edits:
      - file: Board.cpp
        find: 'return a.intrasetId < b.intrasetId;'
        replace: 'return false;'

  - name: upgrade-ends-turn
    about: Move 2 ends the turn.
    topic: upgrading
    edits:
      - file: Game.cpp
        find: 'buyUpgrade(player, board, rules);'
        replace: |-
          buyUpgrade(player, board, rules);
                  turnOver = true;

  - name: even-across-sets
    about: Even building compares a property with all of its owner's whole sets.
    topic: upgrading
    edits:
      - file: Upgrades.cpp
        find: |-
          board.propertiesInSet(property.setId)) {
              if (level(*other, rules) <
        replace: |-
          board.propertiesOf(*property.owner)) {
              if (board.ownsWholeSet(*property.owner, other->setId) && level(*other, rules) <

  - name: hotel-blocks-its-set
    about: Even building counts a hotel as no houses, so a set never gets its second hotel.
    topic: upgrading
    edits:
      - file: Upgrades.cpp
        find: 'level(*other, rules) < level(property, rules)'
        replace: 'other->houses < property.houses'

  - name: hotel-one-house-early
    about: The hotel comes one house sooner than the rules say.
    topic: upgrading
    edits:
      - file: Upgrades.cpp
        find: 'property.houses == rules.housesBeforeHotel'
        replace: 'property.houses + 1 >= rules.housesBeforeHotel'

  - name: building-never-even
    about: Buying upgrades ignores the even-building rule.
    topic: upgrading
    edits:
      - file: Upgrades.cpp
        find: '!rules.buildEvenly || hasFewestUpgrades(*property, board, rules);'
        replace: |-
          true;
              (void)hasFewestUpgrades;

  - name: charged-first-listed-price
    about: An upgrade is charged at the price of the first entry in the list, whichever was chosen.
    topic: upgrading
    edits:
      - file: Upgrades.cpp
        find: 'player.cash -= chosen.price;'
        replace: 'player.cash -= offers[0].price;'

  - name: hotels-still-listed
    about: A property with a hotel is still listed for upgrading.
    topic: upgrading
    edits:
      - file: Upgrades.cpp
        find: ' && !property->hasHotel'
        replace: ''

  - name: house-comes-first-even-with-zero
    about: With 0 houses before hotels, a house must still be bought before the hotel.
    topic: upgrading
    edits:
      - file: Upgrades.cpp
        find: 'return property.houses == rules.housesBeforeHotel;'
        replace: 'return property.houses > 0 && property.houses >= rules.housesBeforeHotel;'

  - name: list-stops-at-unaffordable
    about: The list of upgrades stops at the first one that the player cannot afford, hiding cheaper ones after it.
    topic: upgrading
    edits:
      - file: Upgrades.cpp
        find: '    if (ownsSet && canAfford && staysEven && !property->hasHotel) {'
        replace: "    if (ownsSet && staysEven && !property->hasHotel && !canAfford) {\n      break;\n    }\n    if (ownsSet && canAfford && staysEven && !property->hasHotel) {"

  - name: hotel-needs-even-set-regardless
    about: A hotel needs a full set of houses on every property of the set, even when even building is off.
    topic: upgrading
    edits:
      - file: Upgrades.cpp
        find: 'bool staysEven = !rules.buildEvenly || hasFewestUpgrades(*property, board, rules);'
        replace: |-
          bool mustBeEven = rules.buildEvenly || isReadyForHotel(*property, rules);
              bool staysEven = !mustBeEven || hasFewestUpgrades(*property, board, rules);

  - name: lists-sorted-by-intraset-first
    about: The lists are sorted by intraset id before set id, so two sets are interleaved.
    topic: upgrading
    also: [selling]
    edits:
      - file: Board.cpp
        find: "  if (a.setId != b.setId) {\n    return a.setId < b.setId;\n  }\n  return a.intrasetId < b.intrasetId;"
        replace: "  if (a.intrasetId != b.intrasetId) {\n    return a.intrasetId < b.intrasetId;\n  }\n  return a.setId < b.setId;"

  - name: hotel-is-level-five
    about: Even building ranks a hotel as five houses, whatever the rules file says.
    topic: upgrading
    also: [selling]
    edits:
      - file: Upgrades.cpp
        find: 'return property.hasHotel ? rules.housesBeforeHotel + 1 : property.houses;'
        replace: |-
          (void)rules;
            return property.hasHotel ? 5 : property.houses;

  - name: sort-key-ten-a-set
    about: Lists are sorted by set id * 10 + intraset id, which mixes a set of more than ten with the next.
    topic: upgrading
    also: [selling]
    edits:
      - file: Board.cpp
        find: |-
          if (a.setId != b.setId) {
              return a.setId < b.setId;
            }
            return a.intrasetId < b.intrasetId;
        replace: 'return a.setId * 10 + a.intrasetId < b.setId * 10 + b.intrasetId;'

  - name: intraset-sorted-as-text
    about: Intraset ids are compared as text, so 10 is listed before 2.
    topic: upgrading
    also: [selling]
    edits:
      - file: Board.cpp
        find: 'return a.intrasetId < b.intrasetId;'
        replace: 'return std::to_string(a.intrasetId) < std::to_string(b.intrasetId);'

  - name: hotel-cost-per-set
    about: Every hotel of a set has the hotel cost of the set's first property.
    topic: upgrading
    edits:
      - file: Board.cpp
        find: 'spaces.push_back(parseSpace(fields));'
        replace: |-
          Space space = parseSpace(fields);
                for (const Space* other : propertiesInSet(space.setId)) {
                  if (space.type == SpaceType::Property) space.hotelCost = other->hotelCost;
                }
                spaces.push_back(space);

  - name: even-set-contiguous
    about: Even building compares a property only with the unbroken run of its set on the board.
    topic: upgrading
    edits:
      - file: Upgrades.cpp
        find: 'if (level(*other, rules) < level(property, rules)) {'
        replace: |-
          bool run = true;
              for (const Space* s = std::min(other, &property); s < std::max(other, &property); s++) {
                run = run && s->setId == property.setId;
              }
              if (run && level(*other, rules) < level(property, rules)) {

  - name: next-price-stale-after-sale
    about: The stored price of the next upgrade is not put back by a sale, so a house is then bought at the hotel cost.
    topic: upgrading
    also: [selling]
    edits:
      - file: Upgrades.cpp
        find: '#include "Upgrades.h"'
        replace: |-
          #include "Upgrades.h"
          #include <map>
          static std::map<const Space*, bool> hotelNext;
      - file: Upgrades.cpp
        find: 'return isReadyForHotel(property, rules) ? property.hotelCost'
        replace: |-
          if (isReadyForHotel(property, rules)) hotelNext[&property] = true;
            return hotelNext[&property] ? property.hotelCost

  - name: even-level-stale-after-leaving
    about: A set's stored lowest level is not reset when its owner leaves, so the next owner can build unevenly.
    topic: upgrading
    also: [bankruptcy]
    edits:
      - file: Upgrades.cpp
        find: '#include "Upgrades.h"'
        replace: |-
          #include "Upgrades.h"
          #include <map>
          static std::map<int, int> lowest;
      - file: Upgrades.cpp
        find: '!rules.buildEvenly || hasFewestUpgrades(*property, board, rules);'
        replace: '!rules.buildEvenly || level(*property, rules) <= lowest[property->setId];'
      - file: Upgrades.cpp
        find: "    chosen.property->houses++;\n  }"
        replace: "    chosen.property->houses++;\n  }\n  if (hasFewestUpgrades(*chosen.property, board, rules)) lowest[chosen.property->setId] = level(*chosen.property, rules);"
      - file: Upgrades.cpp
        find: "    property->houses--;\n  }"
        replace: "    property->houses--;\n  }\n  lowest[property->setId] = std::min(lowest[property->setId], level(*property, rules));"

  - name: one-hotel-a-set
    about: Without even building, a hotel on one property stops the hotel on another of its set.
    topic: upgrading
    also: [ending]
    edits:
      - file: Upgrades.cpp
        find: 'bool staysEven = !rules.buildEvenly || hasFewestUpgrades(*property, board, rules);'
        replace: |-
          bool staysEven = !rules.buildEvenly || hasFewestUpgrades(*property, board, rules);
              for (const Space* other : board.propertiesInSet(property->setId)) {
                if (!rules.buildEvenly && other->hasHotel && isReadyForHotel(*property, rules)) staysEven = false;
              }

  - name: even-hotel-needs-a-house
    about: With even building, a hotel needs a house on each property of the set, so with 0 houses before hotels nothing can be built.
    topic: upgrading
    edits:
      - file: Upgrades.cpp
        find: 'if (level(*other, rules) < level(property, rules)) {'
        replace: 'if (level(*other, rules) < level(property, rules) || (property.houses == rules.housesBeforeHotel && !other->isUpgraded())) {'

  # --- selling ---

  - name: refund-rounds-up
    about: Half of an odd cost is rounded up.
    topic: selling
    edits:
      - file: Upgrades.cpp
        find: 'return (property.hasHotel ? property.hotelCost : property.houseCost) / 2;'
        replace: 'return ((property.hasHotel ? property.hotelCost : property.houseCost) + 1) / 2;'

  - name: full-refund
    about: Selling pays back the whole cost.
    topic: selling
    edits:
      - file: Upgrades.cpp
        find: 'player.cash += refund(*property);'
        replace: 'player.cash += property->hasHotel ? property->hotelCost : property->houseCost;'

  - name: house-refunds-half-a-hotel
    about: A house is listed at half the house cost but refunds half the hotel cost.
    topic: selling
    edits:
      - file: Upgrades.cpp
        find: 'player.cash += refund(*property);'
        replace: 'player.cash += property->hotelCost / 2;'

  - name: sold-hotel-leaves-nothing
    about: Selling a hotel does not put the houses back.
    topic: selling
    edits:
      - file: Upgrades.cpp
        find: 'property->houses = rules.housesBeforeHotel;'
        replace: 'property->houses = 0;'

  - name: uneven-selling
    about: Ignores the even-building rule when selling.
    topic: selling
    edits:
      - file: Upgrades.cpp
        find: '!rules.buildEvenly || hasMostUpgrades(*property, board, rules)'
        replace: 'hasMostUpgrades(*property, board, rules) || property->isUpgraded()'

  - name: selling-always-even
    about: Selling must be even although the rule is off.
    topic: selling
    edits:
      - file: Upgrades.cpp
        find: '!rules.buildEvenly || hasMostUpgrades(*property, board, rules)'
        replace: 'hasMostUpgrades(*property, board, rules)'

  - name: hotel-sells-as-a-house
    about: A hotel is listed at, and refunds, half the house cost.
    topic: selling
    edits:
      - file: Upgrades.cpp
        find: '(property.hasHotel ? property.hotelCost : property.houseCost) / 2'
        replace: 'property.houseCost / 2'

  - name: selling-ends-the-turn
    about: Move 3 ends the turn.
    topic: selling
    edits:
      - file: Game.cpp
        find: 'sellUpgrade(player, board, rules);'
        replace: |-
          sellUpgrade(player, board, rules);
                  turnOver = true;

  - name: selling-clears-all-houses
    about: Selling one house removes every house on the property for a single refund.
    topic: selling
    edits:
      - file: Upgrades.cpp
        find: 'property->houses--;'
        replace: 'property->houses = 0;'

  - name: even-selling-from-the-lowest
    about: With even building, the list for selling holds the properties at their set's lowest level.
    topic: selling
    edits:
      - file: Upgrades.cpp
        find: 'level(*other, rules) > level(property, rules)'
        replace: 'level(property, rules) > level(*other, rules)'

  - name: sold-hotel-leaves-four-houses
    about: Selling a hotel puts four houses back, whatever the rules file says.
    topic: selling
    edits:
      - file: Upgrades.cpp
        find: 'property->houses = rules.housesBeforeHotel;'
        replace: 'property->houses = 4;'
      - file: Upgrades.cpp
        find: 'property.houses == rules.housesBeforeHotel;'
        replace: 'property.houses >= rules.housesBeforeHotel;'

  - name: even-selling-across-all-sets
    about: Even selling compares a property with all of its owner's properties, not just its own set.
    topic: selling
    also: [forced-sale]
    edits:
      - file: Upgrades.cpp
        find: "board.propertiesInSet(property.setId)) {\n    if (level(*other, rules) > "
        replace: "board.propertiesOf(*property.owner)) {\n    if (level(*other, rules) > "

  - name: sell-choice-indexes-unfiltered-list
    about: In move 3 the choice indexes all upgraded properties, including those that even selling kept off the list.
    topic: selling
    edits:
      - file: Upgrades.cpp
        find: |-
          sell?" << std::endl;
            sellOneOf(offers, player, rules);
        replace: |-
          sell?" << std::endl;
            Space* picked = chooseOffer(offers).property;
            std::size_t choice = 0;
            while (offers[choice].property != picked) {
              choice++;
            }
            std::vector<Space*> upgraded;
            for (Space* owned : board.propertiesOf(player)) {
              if (owned->isUpgraded()) {
                upgraded.push_back(owned);
              }
            }
            Space* property = upgraded.at(choice);
            player.cash += refund(*property);
            if (property->hasHotel) {
              property->hasHotel = false;
              property->houses = rules.housesBeforeHotel;
            } else {
              property->houses--;
            }

  - name: even-selling-ties-hotel-with-houses
    about: Even selling ranks a hotel level with a full row of houses, so a house can be sold beside a hotel.
    topic: selling
    also: [forced-sale]
    edits:
      - file: Upgrades.cpp
        find: 'if (level(*other, rules) > level(property, rules)) {'
        replace: |-
          int theirs = other->hasHotel ? rules.housesBeforeHotel : other->houses;
              int ours = property.hasHotel ? rules.housesBeforeHotel : property.houses;
              if (theirs > ours) {

  - name: hotel-is-level-five-when-selling
    about: Even selling ranks a hotel as five houses, whatever the rules file says.
    topic: selling
    edits:
      - file: Upgrades.cpp
        find: 'if (level(*other, rules) > level(property, rules)) {'
        replace: |-
          (void)rules;
              if ((other->hasHotel ? 5 : other->houses) > (property.hasHotel ? 5 : property.houses)) {

  - name: sale-finds-property-by-name
    about: A sale takes the upgrade from the first listed property with the chosen name.
    topic: none
    expect: full
    edits:
      - file: Upgrades.cpp
        find: 'Space* property = chooseOffer(offers).property;'
        replace: |-
          Space* property = chooseOffer(offers).property;
            for (const Offer& offer : offers) {
              if (offer.property->name == property->name) {
                property = offer.property;
                break;
              }
            }

  - name: sale-choice-one-digit
    about: The choice of what to sell is read as one character.
    topic: selling
    edits:
      - file: Upgrades.cpp
        find: 'Offer chooseOffer(const std::vector<Offer>& offers) {'
        replace: 'Offer chooseOffer(const std::vector<Offer>& offers, bool selling = false) {'
      - file: Upgrades.cpp
        find: 'return offers.at(askNumber("Your choice: "));'
        replace: 'return offers.at(selling ? askWord("Your choice: ")[0] - ''0'' : askNumber("Your choice: "));'
      - file: Upgrades.cpp
        find: 'chooseOffer(offers).property'
        replace: 'chooseOffer(offers, true).property'

  - name: even-selling-contiguous
    about: Even selling compares a property only with the unbroken run of its set on the board.
    topic: selling
    edits:
      - file: Upgrades.cpp
        find: 'if (level(*other, rules) > level(property, rules)) {'
        replace: |-
          bool run = true;
              for (const Space* s = std::min(other, &property); s < std::max(other, &property); s++) {
                run = run && s->setId == property.setId;
              }
              if (run && level(*other, rules) > level(property, rules)) {

  - name: hotel-first-when-uneven
    about: A house cannot be sold beside a hotel of its set, even when even building is off.
    topic: selling
    edits:
      - file: Upgrades.cpp
        find: 'bool staysEven = !rules.buildEvenly || hasMostUpgrades(*property, board, rules);'
        replace: |-
          bool staysEven = !rules.buildEvenly || hasMostUpgrades(*property, board, rules);
              for (const Space* other : board.propertiesInSet(property->setId)) {
                if (other->hasHotel && !property->hasHotel) staysEven = false;
              }

  - name: even-selling-needs-houses
    about: Even selling takes a set whose highest count of houses is 0 for bare, so with 0 houses before hotels no hotel can be sold.
    topic: selling
    also: [upgrading]
    edits:
      - file: Upgrades.cpp
        find: 'bool staysEven = !rules.buildEvenly || hasMostUpgrades(*property, board, rules);'
        replace: 'bool staysEven = !rules.buildEvenly || (hasMostUpgrades(*property, board, rules) && (property->hasHotel ? rules.housesBeforeHotel : property->houses) > 0);'

  - name: hotel-refund-at-set-cost
    about: Every hotel of a set is listed at half the hotel cost of the set's first property.
    topic: selling
    edits:
      - file: Upgrades.cpp
        find: 'offers.push_back({property, refund(*property)});'
        replace: 'offers.push_back({property, property->hasHotel ? board.propertiesInSet(property->setId)[0]->hotelCost / 2 : refund(*property)});'

  # --- forced-sale ---

  - name: no-forced-sale
    about: A player who is short of rent goes bankrupt without selling.
    topic: forced-sale
    also: [bankruptcy]
    edits:
      - file: Spaces.cpp
        find: 'sellToCoverDebt(player, rent, board, rules);'
        replace: ''

  - name: one-forced-sale-only
    about: Only one upgrade is sold, however large the debt.
    topic: forced-sale
    edits:
      - file: Upgrades.cpp
        find: 'sellOneOf(forSale, player, rules);'
        replace: |-
          sellOneOf(forSale, player, rules);
              break;

  - name: forced-sale-with-exact-cash
    about: Selling goes on when the cash equals the debt.
    topic: forced-sale
    edits:
      - file: Upgrades.cpp
        find: 'player.cash < debt'
        replace: 'player.cash <= debt'

  - name: forced-sale-takes-everything
    about: Once a forced sale starts, every upgrade must go.
    topic: forced-sale
    edits:
      - file: Upgrades.cpp
        find: 'while (player.cash < debt) {'
        replace: |-
          bool isShort = player.cash < debt;
            while (isShort) {

  - name: hopeless-debt-skips-sale
    about: Nothing is sold when selling everything would not cover the debt.
    topic: forced-sale
    also: [bankruptcy]
    edits:
      - file: Upgrades.cpp
        find: 'while (player.cash < debt) {'
        replace: |-
          int raisable = player.cash;
            for (const Space* property : board.propertiesOf(player)) {
              raisable += upgradesValue(*property, rules) / 2;
            }
            while (player.cash < debt && raisable >= debt) {

  - name: forced-sale-uneven
    about: A forced sale ignores the even-building rule, though move 3 keeps it.
    topic: forced-sale
    edits:
      - file: Upgrades.cpp
        find: 'std::vector<Offer> forSale = upgradesToSell(player, board, rules);'
        replace: |-
          Rules relaxed = rules;
              relaxed.buildEvenly = false;
              std::vector<Offer> forSale = upgradesToSell(player, board, relaxed);

  - name: forced-sale-ignores-choice
    about: A forced sale asks for a choice but always sells the first entry in the list.
    topic: forced-sale
    edits:
      - file: Upgrades.cpp
        find: 'sellOneOf(forSale, player, rules);'
        replace: |-
          chooseOffer(forSale);
              Space* first = forSale[0].property;
              player.cash += refund(*first);
              first->houses = first->hasHotel ? rules.housesBeforeHotel : first->houses - 1;
              first->hasHotel = false;

  - name: forced-refund-counted-twice
    about: Each refund in a forced sale is also taken off the target, so selling stops too soon.
    topic: forced-sale
    also: [bankruptcy]
    edits:
      - file: Upgrades.cpp
        find: 'sellOneOf(forSale, player, rules);'
        replace: |-
          int before = player.cash;
              sellOneOf(forSale, player, rules);
              debt -= player.cash - before;

  - name: forced-sale-skips-hotels
    about: A forced sale offers houses only, never a hotel.
    topic: forced-sale
    also: [bankruptcy]
    edits:
      - file: Upgrades.cpp
        find: 'if (forSale.empty()) {'
        replace: |-
          for (auto it = forSale.begin(); it != forSale.end();) {
                it = it->property->hasHotel ? forSale.erase(it) : it + 1;
              }
              if (forSale.empty()) {

  - name: forced-sale-only-above-cash-zero
    about: A player with no cash at all goes bankrupt without a forced sale.
    topic: forced-sale
    also: [bankruptcy]
    edits:
      - file: Upgrades.cpp
        find: 'while (player.cash < debt)'
        replace: 'while (player.cash > 0 && player.cash < debt)'

  - name: forced-sale-keeps-no-change
    about: After a forced sale covers the rent, the seller loses the change.
    topic: forced-sale
    also: [rent]
    edits:
      - file: Spaces.cpp
        find: '  sellToCoverDebt(player, rent, board, rules);'
        replace: "  bool hadToSell = player.cash < rent;\n  sellToCoverDebt(player, rent, board, rules);"
      - file: Spaces.cpp
        find: '    player.cash -= rent;'
        replace: '    player.cash = hadToSell ? 0 : player.cash - rent;'

  - name: forced-hotel-sale-leaves-bare-land
    about: A hotel sold in a forced sale does not put its houses back, though move 3 does.
    topic: forced-sale
    also: [selling]
    edits:
      - file: Upgrades.cpp
        find: 'void sellOneOf(const std::vector<Offer>& offers, Player& player, const Rules& rules) {'
        replace: 'void sellOneOf(const std::vector<Offer>& offers, Player& player, const Rules& rules, bool forced = false) {'
      - file: Upgrades.cpp
        find: 'property->houses = rules.housesBeforeHotel;'
        replace: 'property->houses = forced ? 0 : rules.housesBeforeHotel;'
      - file: Upgrades.cpp
        find: '    sellOneOf(forSale, player, rules);'
        replace: '    sellOneOf(forSale, player, rules, true);'

  - name: forced-sale-list-only-shrinks
    about: A forced sale offers only the properties on its first list, so those that even selling frees later are never offered.
    topic: forced-sale
    edits:
      - file: Upgrades.cpp
        find: "  while (player.cash < debt) {\n    std::vector<Offer> forSale = upgradesToSell(player, board, rules);"
        replace: "  const std::vector<Offer> candidates = upgradesToSell(player, board, rules);\n  while (player.cash < debt) {\n    std::vector<Offer> forSale;\n    for (const Offer& candidate : candidates) {\n      Space* property = candidate.property;\n      if (property->isUpgraded() && (!rules.buildEvenly || hasMostUpgrades(*property, board, rules))) {\n        forSale.push_back({property, refund(*property)});\n      }\n    }"

  - name: selling-last-upgrade-means-bankrupt
    about: A player whose very last upgrade covers the rent goes bankrupt all the same.
    topic: forced-sale
    also: [bankruptcy]
    edits:
      - file: Spaces.cpp
        find: "  sellToCoverDebt(player, rent, board, rules);\n\n  if (player.cash >= rent) {"
        replace: "  bool ranOut = player.cash < rent;\n  sellToCoverDebt(player, rent, board, rules);\n  for (const Space* owned : board.propertiesOf(player)) {\n    if (owned->isUpgraded()) {\n      ranOut = false;\n    }\n  }\n\n  if (!ranOut && player.cash >= rent) {"

  - name: forced-sale-ignores-multiplier
    about: The debt of a forced sale is the rent without the set multiplier.
    topic: forced-sale
    edits:
      - file: Spaces.cpp
        find: 'sellToCoverDebt(player, rent, board, rules);'
        replace: 'sellToCoverDebt(player, property.isUpgraded() ? rent : property.rent, board, rules);'

  - name: forced-sale-even-across-sets
    about: With even building, a forced sale compares a property with all of its owner's sets.
    topic: forced-sale
    edits:
      - file: Upgrades.cpp
        find: 'if (forSale.empty()) {'
        replace: |-
          int top = 0;
              for (const Offer& offer : forSale) {
                if (level(*offer.property, rules) > top) top = level(*offer.property, rules);
              }
              for (std::size_t i = forSale.size(); rules.buildEvenly && i-- > 0;) {
                if (level(*forSale[i].property, rules) < top) forSale.erase(forSale.begin() + i);
              }
              if (forSale.empty()) {

  - name: forced-sale-needs-houses-rule
    about: A forced sale counts a hotel as its houses, so with 0 houses before hotels it finds nothing to sell.
    topic: forced-sale
    edits:
      - file: Upgrades.cpp
        find: 'if (forSale.empty()) {'
        replace: |-
          int houses = 0;
              for (const Offer& offer : forSale) {
                houses += offer.property->hasHotel ? rules.housesBeforeHotel : offer.property->houses;
              }
              if (houses == 0) {

  - name: forced-sale-total-not-reset
    about: The total raised by forced sales is never reset, so a player's second forced sale stops too soon.
    topic: forced-sale
    edits:
      - file: Upgrades.cpp
        find: '#include "Upgrades.h"'
        replace: |-
          #include "Upgrades.h"
          #include <map>
          static std::map<const Player*, int> raised;
      - file: Upgrades.cpp
        find: 'while (player.cash < debt) {'
        replace: |-
          int shortfall = debt - player.cash;
            while (raised[&player] < shortfall) {
              int before = player.cash;
      - file: Upgrades.cpp
        find: 'sellOneOf(forSale, player, rules);'
        replace: |-
          sellOneOf(forSale, player, rules);
              raised[&player] += player.cash - before;

  # --- bankruptcy ---

  - name: properties-go-to-the-bank
    about: A bankrupt player's properties become unowned, and do not go to the creditor.
    topic: bankruptcy
    edits:
      - file: Spaces.cpp
        find: 'lost->owner = &owner;'
        replace: 'lost->owner = nullptr;'

  - name: creditor-gets-full-rent
    about: The creditor gets the whole rent, not what the bankrupt player had.
    topic: bankruptcy
    edits:
      - file: Spaces.cpp
        find: 'owner.cash += player.cash;'
        replace: 'owner.cash += rent;'

  - name: bankrupt-with-exact-rent
    about: A player with exactly the rent goes bankrupt.
    topic: bankruptcy
    also: [rent]
    edits:
      - file: Spaces.cpp
        find: 'player.cash >= rent'
        replace: 'player.cash > rent'

  - name: leaver-keeps-properties
    about: A player who leaves still owns their properties.
    topic: bankruptcy
    edits:
      - file: Game.cpp
        find: |-
          case LEAVE:
                  removeFromGame(player);
        replace: |-
          case LEAVE:
                  player.inGame = false;

  - name: leaver-upgrades-stay
    about: The upgrades of a player who leaves stay on the unowned properties.
    topic: bankruptcy
    edits:
      - file: Game.cpp
        find: |-
          property->owner = nullptr;
              property->houses = 0;
              property->hasHotel = false;
        replace: 'property->owner = nullptr;'

  - name: next-player-skipped
    about: When a player goes out, the next player loses a turn.
    topic: bankruptcy
    also: [movement]
    edits:
      - file: Game.cpp
        find: 'turnsPlayed++;'
        replace: |-
          turnsPlayed++;
                if (!players[current].inGame && !isOver()) {
                  do {
                    current = (current + 1) % players.size();
                  } while (!players[current].inGame);
                }

  - name: cash-zeroed-before-transfer
    about: A bankrupt player's cash is set to 0 before it is handed over, so the creditor gets none.
    topic: bankruptcy
    edits:
      - file: Spaces.cpp
        find: |-
          owner.cash += player.cash;
            player.cash = 0;
        replace: |-
          player.cash = 0;
            owner.cash += player.cash;

  - name: every-other-property-transferred
    about: Only every other property of a bankrupt player reaches the creditor, and the rest become unowned.
    topic: bankruptcy
    edits:
      - file: Spaces.cpp
        find: 'for (Space* lost : board.propertiesOf(player)) {'
        replace: |-
          for (std::size_t i = 0; i < board.propertiesOf(player).size(); i++) {
              Space* lost = board.propertiesOf(player)[i];

  - name: bankrupt-player-plays-on
    about: A bankrupt player hands everything over but stays in the game with $0.
    topic: bankruptcy
    edits:
      - file: Spaces.cpp
        find: "  removeFromGame(player);\n}\n\n// Returns"
        replace: |-
          }

          // Returns

  - name: creditor-gets-stale-cash
    about: The creditor gets the cash that the bankrupt player had before the forced sales.
    topic: bankruptcy
    also: [forced-sale]
    edits:
      - file: Spaces.cpp
        find: 'Player& owner = *property.owner;'
        replace: |-
          Player& owner = *property.owner;
            int cashOnLanding = player.cash;
      - file: Spaces.cpp
        find: 'owner.cash += player.cash;'
        replace: 'owner.cash += cashOnLanding;'

  - name: properties-go-to-next-player
    about: A bankrupt player's properties go to the next player in turn, who need not be the creditor.
    topic: bankruptcy
    edits:
      - file: Spaces.cpp
        find: "  for (Space* lost : board.propertiesOf(player)) {\n    lost->owner = &owner;"
        replace: "  std::size_t heir = &player - players.data();\n  do {\n    heir = (heir + 1) % players.size();\n  } while (!players[heir].inGame);\n  for (Space* lost : board.propertiesOf(player)) {\n    lost->owner = &players[heir];"

  - name: inherited-property-not-released
    about: Properties gained from a bankrupt player are not released when their new owner leaves the game.
    topic: bankruptcy
    edits:
      - file: Board.h
        find: '  bool hasHotel = false;'
        replace: "  bool hasHotel = false;\n  bool inherited = false;"
      - file: Spaces.cpp
        find: '    lost->owner = &owner;'
        replace: "    lost->owner = &owner;\n    lost->inherited = true;"
      - file: Game.cpp
        find: '    property->owner = nullptr;'
        replace: "    if (property->inherited) {\n      continue;\n    }\n    property->owner = nullptr;"

  - name: order-restarts-after-an-exit
    about: When a player goes out, play restarts from the first player.
    topic: bankruptcy
    edits:
      - file: Game.cpp
        find: '      turnsPlayed++;'
        replace: "      turnsPlayed++;\n      if (!players[current].inGame) {\n        current = 0;\n        continue;\n      }"

  - name: land-value-staves-off-bankruptcy
    about: A player who is short of rent stays in with $0 if their net worth covers it.
    topic: bankruptcy
    also: [rent]
    edits:
      - file: Spaces.cpp
        find: "  if (player.cash >= rent) {\n    player.cash -= rent;"
        replace: "  if (netWorth(player) >= rent) {\n    player.cash = player.cash > rent ? player.cash - rent : 0;"

  - name: inherited-not-passed-on
    about: Properties gained from a bankrupt player become unowned when their new owner goes bankrupt too.
    topic: bankruptcy
    edits:
      - file: Spaces.cpp
        find: '#include "Upgrades.h"'
        replace: |-
          #include "Upgrades.h"
          #include <map>
          static std::map<const Space*, bool> inh;
      - file: Spaces.cpp
        find: 'lost->owner = &owner;'
        replace: |-
          if (!inh[lost]) lost->owner = &owner;
              inh[lost] = true;

  - name: skip-does-not-wrap
    about: When the search for the next player runs off the end, the first player moves even if they are out.
    topic: bankruptcy
    edits:
      - file: Game.cpp
        find: |-
          if (players[current].inGame) {
                takeTurn(players[current]);
        replace: |-
          if (players[current].inGame || (current == 0 && !players.back().inGame)) {
                players[current].inGame = true;
                takeTurn(players[current]);

  - name: skips-at-most-two
    about: Passes over no more than two players in a row who are out, so a third comes back into the game.
    topic: bankruptcy
    edits:
      - file: Game.cpp
        find: |-
          if (players[current].inGame) {
                takeTurn(players[current]);
        replace: |-
          if (players[current].inGame || (current >= 2 && !players[current - 1].inGame && !players[current - 2].inGame)) {
                players[current].inGame = true;
                takeTurn(players[current]);

  # --- doubles ---

  - name: no-rerolls
    about: Doubles never earn a reroll.
    topic: doubles
    edits:
      - file: Game.cpp
        find: 'doublesRolled > rules.maxRerolls'
        replace: 'true'

  - name: rerolls-unlimited
    about: Any limit above 0 allows rerolls without end.
    topic: doubles
    edits:
      - file: Game.cpp
        find: 'doublesRolled > rules.maxRerolls'
        replace: 'rules.maxRerolls == 0'

  - name: doubles-count-never-reset
    about: Doubles are counted over the whole game, not over one turn.
    topic: doubles
    edits:
      - file: Game.cpp
        find: 'int doublesRolled = 0;'
        replace: 'static int doublesRolled = 0;'

  - name: doubles-compare-raw-numbers
    about: Two dice are a double only if their random numbers are equal, so 1 and 7 are not.
    topic: doubles
    edits:
      - file: Game.cpp
        find: 'first == second;'
        replace: 'randomNumbers[numbersUsed - 2] == randomNumbers[numbersUsed - 1];'

  - name: move-2-resets-doubles
    about: Choosing move 2 between rolls restarts the count of doubles.
    topic: doubles
    edits:
      - file: Game.cpp
        find: 'buyUpgrade(player, board, rules);'
        replace: |-
          buyUpgrade(player, board, rules);
                  doublesRolled = 0;

  - name: rerolls-count-as-turns
    about: Each reroll counts towards the turn limit.
    topic: doubles
    also: [ending]
    edits:
      - file: Game.cpp
        find: 'doublesRolled > rules.maxRerolls;'
        replace: |-
          doublesRolled > rules.maxRerolls;
                    if (!turnOver && player.inGame) {
                      turnsPlayed++;
                    }

  - name: one-reroll-too-few
    about: Allows one reroll fewer than the limit.
    topic: doubles
    edits:
      - file: Game.cpp
        find: 'doublesRolled > rules.maxRerolls'
        replace: 'doublesRolled >= rules.maxRerolls'

  - name: double-flag-never-cleared
    about: After one double, every later roll of the turn counts as a double.
    topic: doubles
    edits:
      - file: Game.cpp
        find: 'if (rollAndMove(player)) {'
        replace: 'if (rollAndMove(player) || doublesRolled > 0) {'

  - name: even-sum-is-a-double
    about: Any roll with an even sum counts as a double.
    topic: doubles
    edits:
      - file: Game.cpp
        find: 'first == second'
        replace: '(first + second) % 2 == 0'

  - name: limit-zero-allows-a-reroll
    about: The first double of a turn earns a reroll even when the limit is 0.
    topic: doubles
    edits:
      - file: Game.cpp
        find: 'turnOver = doublesRolled >'
        replace: 'turnOver = doublesRolled > 1 && doublesRolled >'

  - name: doubles-count-reset-only-by-plain-roll
    about: A player's count of doubles is reset only by a plain roll, so a turn that ends at the limit costs them their next reroll.
    topic: doubles
    edits:
      - file: Player.h
        find: '  int jailTurnsLeft = 0;'
        replace: "  int jailTurnsLeft = 0;\n  int doublesRolled = 0;"
      - file: Game.cpp
        find: '  int doublesRolled = 0;'
        replace: '  int& doublesRolled = player.doublesRolled;'
      - file: Game.cpp
        find: '          turnOver = true;'
        replace: "          doublesRolled = 0;\n          turnOver = true;"

  - name: third-double-always-ends-turn
    about: A third double ends the turn, as in Monopoly, even when the limit allows more.
    topic: doubles
    edits:
      - file: Game.cpp
        find: 'turnOver = doublesRolled > rules.maxRerolls;'
        replace: 'turnOver = doublesRolled > rules.maxRerolls || doublesRolled == 3;'

  - name: bankrupt-player-gets-reroll
    about: A player who goes bankrupt on a double is still given the reroll.
    topic: doubles
    also: [bankruptcy]
    edits:
      - file: Game.cpp
        find: 'while (!turnOver && player.inGame) {'
        replace: 'while (!turnOver) {'
      - file: Game.cpp
        find: "      case LEAVE:\n        removeFromGame(player);"
        replace: "      case LEAVE:\n        removeFromGame(player);\n        turnOver = true;"

  - name: no-reroll-in-the-final-turn
    about: A double in the last turn before the turn limit earns no reroll.
    topic: doubles
    also: [ending]
    edits:
      - file: Game.cpp
        find: "      takeTurn(players[current]);\n      turnsPlayed++;"
        replace: "      turnsPlayed++;\n      takeTurn(players[current]);"
      - file: Game.cpp
        find: 'turnOver = doublesRolled > rules.maxRerolls;'
        replace: 'turnOver = doublesRolled > rules.maxRerolls || isOver();'

  - name: auction-resets-doubles
    about: An auction restarts the count of doubles.
    topic: doubles
    also: [auction]
    edits:
      - file: Game.cpp
        find: '#include "Upgrades.h"'
        replace: |-
          #include "Upgrades.h"
          #include <map>
          int doublesRolled;
      - file: Game.cpp
        find: 'int doublesRolled = 0;'
        replace: 'doublesRolled = 0;'
      - file: Spaces.cpp
        find: '#include "Upgrades.h"'
        replace: |-
          #include "Upgrades.h"
          #include <map>
          extern int doublesRolled;
      - file: Spaces.cpp
        find: 'holdAuction(property, players);'
        replace: |-
          holdAuction(property, players);
              doublesRolled = 0;

  - name: unaffordable-auction-ends-turn
    about: The auction of a property that the player cannot afford ends the turn, even on a double.
    topic: doubles
    also: [auction]
    edits:
      - file: Game.cpp
        find: 'landOn(board.at(player.position), player);'
        replace: |-
          Space& space = board.at(player.position);
            bool tooDear = space.type == SpaceType::Property && !space.owner && player.cash < space.cost;
            landOn(space, player);
            if (tooDear && rules.auctionProperties) return false;

  - name: no-reroll-without-cash
    about: A player whom a double leaves with exactly $0 gets no reroll.
    topic: doubles
    edits:
      - file: Game.cpp
        find: 'return isDouble;'
        replace: 'return isDouble && player.cash > 0;'

  # --- auction ---

  - name: auction-when-rule-is-off
    about: Auctions are held whatever the rules file says.
    topic: auction
    edits:
      - file: Rules.cpp
        find: 'auctionProperties = readYesOrNo(file);'
        replace: |-
          readYesOrNo(file);
            auctionProperties = true;

  - name: no-auction-when-unaffordable
    about: Only a declined property is auctioned.
    topic: auction
    edits:
      - file: Spaces.cpp
        find: 'if (rules.auctionProperties) {'
        replace: 'if (rules.auctionProperties && player.cash >= property.cost) {'

  - name: asks-bidders-who-cannot-pay
    about: A bidder who cannot afford the next bid is asked all the same.
    topic: auction
    edits:
      - file: Auction.cpp
        find: 'bidder->cash >= highBid + 1'
        replace: 'true'

  - name: cannot-bid-last-dollar
    about: A bidder with exactly the next bid is dropped.
    topic: auction
    edits:
      - file: Auction.cpp
        find: 'bidder->cash >= highBid + 1'
        replace: 'bidder->cash > highBid + 1'

  - name: equal-bid-leads
    about: A bid equal to the high bid takes the lead.
    topic: auction
    edits:
      - file: Auction.cpp
        find: 'if (bid > highBid) {'
        replace: 'if (bid > 0 && bid >= highBid) {'

  - name: players-who-are-out-bid
    about: Players who are out are asked to bid.
    topic: auction
    edits:
      - file: Auction.cpp
        find: |-
          if (player.inGame) {
                bidders.push_back(&player);
              }
        replace: 'bidders.push_back(&player);'

  - name: winner-pays-list-price-at-most
    about: A winning bid above the list price is charged as the list price.
    topic: auction
    edits:
      - file: Auction.cpp
        find: 'leader->cash -= highBid;'
        replace: 'leader->cash -= highBid < property.cost ? highBid : property.cost;'

  - name: bidding-opens-with-the-lander
    about: Bidding starts with the player who landed on the property, not with player 1.
    topic: auction
    edits:
      - file: Spaces.cpp
        find: 'holdAuction(property, players);'
        replace: 'holdAuction(property, players, player);'
      - file: Auction.cpp
        find: 'std::vector<Player>& players) {'
        replace: 'std::vector<Player>& players, const Player& lander) {'
      - file: Auction.cpp
        find: 'Player* leader = nullptr;'
        replace: |-
          while (bidders.front() != &lander) {
              Player* front = bidders.front();
              bidders.erase(bidders.begin());
              bidders.push_back(front);
            }

            Player* leader = nullptr;
      - file: Auction.h
        find: '& players);'
        replace: '& players, const Player& lander);'

  - name: auction-single-pass
    about: Each bidder is asked once, and the highest bid of that pass wins.
    topic: auction
    edits:
      - file: Auction.cpp
        find: 'while (bidders.size() > 1) {'
        replace: 'if (bidders.size() > 1) {'

  - name: last-bidder-not-asked
    about: When all before them have declined, the last bidder is not asked and nobody buys.
    topic: auction
    edits:
      - file: Auction.cpp
        find: 'leader != nullptr && bidders.size() == 1'
        replace: 'bidders.size() == 1'

  - name: winner-pays-next-bid
    about: The winner is charged the next minimum bid, $1 more than they bid, if they have it.
    topic: auction
    edits:
      - file: Auction.cpp
        find: 'leader->cash -= highBid;'
        replace: 'leader->cash -= leader->cash > highBid ? highBid + 1 : highBid;'

  - name: lander-pays-for-the-winner
    about: The winning bid is taken from the player who landed on the property, as far as their cash goes, and not from the winner.
    topic: auction
    edits:
      - file: Auction.h
        find: 'std::vector<Player>& players);'
        replace: 'std::vector<Player>& players, Player& current);'
      - file: Auction.cpp
        find: 'std::vector<Player>& players) {'
        replace: 'std::vector<Player>& players, Player& current) {'
      - file: Spaces.cpp
        find: 'holdAuction(property, players);'
        replace: 'holdAuction(property, players, player);'
      - file: Auction.cpp
        find: 'leader->cash -= highBid;'
        replace: 'current.cash = current.cash > highBid ? current.cash - highBid : 0;'

  - name: erase-skips-next-bidder
    about: When a bidder drops out, the bidder after them is skipped for that pass.
    topic: auction
    edits:
      - file: Auction.cpp
        find: '        next = bidders.erase(next);'
        replace: "        next = bidders.erase(next);\n        if (next != bidders.end() && bidders.size() > 1) {\n          ++next;\n        }"

  - name: bidders-need-the-list-price
    about: A player with less than the list price is dropped from the auction, though they could afford the next bid.
    topic: auction
    edits:
      - file: Auction.cpp
        find: 'bool canBid = bidder->cash >= highBid + 1;'
        replace: 'bool canBid = bidder->cash >= highBid + 1 && bidder->cash >= property.cost;'

  - name: one-dollar-win-is-no-sale
    about: An auction won with a bid of $1 is treated as one in which nobody bid.
    topic: auction
    edits:
      - file: Auction.cpp
        find: "  if (leader == nullptr) {\n    std::cout << \"No one decided"
        replace: "  if (highBid <= 1) {\n    std::cout << \"No one decided"

  - name: auction-finds-property-by-name
    about: The auction looks its property up by name, and so sells the first with that name.
    topic: none
    expect: full
    edits:
      - file: Spaces.cpp
        find: 'holdAuction(property, players);'
        replace: |-
          Space* first = &property;
            for (int i = board.size() - 1; i > 0; i--) {
              if (board.at(i).name == property.name) first = &board.at(i);
            }
            holdAuction(*first, players);

  - name: high-bid-kept-on-property
    about: The high bid is stored on the property and never reset, so its second auction opens above the first one's price.
    topic: auction
    edits:
      - file: Auction.cpp
        find: '#include "Auction.h"'
        replace: |-
          #include "Auction.h"
          #include <map>
          static std::map<const Space*, int> highBids;
      - file: Auction.cpp
        find: 'int highBid = 0;'
        replace: 'int& highBid = highBids[&property];'

  - name: auctioned-once
    about: A property that nobody bid on is never auctioned again.
    topic: auction
    edits:
      - file: Spaces.cpp
        find: '#include "Upgrades.h"'
        replace: |-
          #include "Upgrades.h"
          #include <map>
          static std::map<const Space*, bool> auctioned;
      - file: Spaces.cpp
        find: 'if (rules.auctionProperties) {'
        replace: |-
          if (rules.auctionProperties && !auctioned[&property]) {
              auctioned[&property] = true;

  - name: auction-rounds-capped
    about: An auction has at most as many passes as there are players.
    topic: auction
    edits:
      - file: Auction.cpp
        find: 'while (bidders.size() > 1) {'
        replace: 'for (std::size_t pass = 0; pass < players.size() && bidders.size() > 1; pass++) {'

  - name: last-bidder-asked-without-cash
    about: When all before them have declined, the last bidder is asked even with $0.
    topic: auction
    edits:
      - file: Auction.cpp
        find: 'bidder->cash >= highBid + 1;'
        replace: 'bidder->cash >= highBid + 1 || bidders.size() == 1;'

  - name: no-auction-when-all-broke
    about: No auction is announced when nobody has any cash.
    topic: auction
    edits:
      - file: Auction.cpp
        find: '  std::cout << "Starting the'
        replace: "  bool anyCash = false;\n  for (const Player& player : players) anyCash = anyCash || (player.inGame && player.cash > 0);\n  if (!anyCash) return;\n  std::cout << \"Starting the"

  - name: bidder-counts-upgrades
    about: A bidder who is short of the next bid is asked all the same if selling upgrades could cover it.
    topic: auction
    edits:
      - file: Auction.cpp
        find: '#include "Auction.h"'
        replace: |-
          #include "Auction.h"
          #include <map>
          std::map<const Player*, int> saleValue;
      - file: Auction.cpp
        find: 'bidder->cash >= highBid + 1;'
        replace: 'bidder->cash + saleValue[bidder] >= highBid + 1;'
      - file: Spaces.cpp
        find: '#include "Upgrades.h"'
        replace: |-
          #include "Upgrades.h"
          #include <map>
          extern std::map<const Player*, int> saleValue;
      - file: Spaces.cpp
        find: 'holdAuction(property, players);'
        replace: |-
          for (Player& one : players) {
                saleValue[&one] = 0;
                for (Space* owned : board.propertiesOf(one)) saleValue[&one] += upgradesValue(*owned, rules) / 2;
              }
              holdAuction(property, players);

  - name: auction-four-bidders
    about: An auction has room for only four bidders.
    topic: auction
    edits:
      - file: Auction.cpp
        find: 'if (player.inGame) {'
        replace: 'if (player.inGame && bidders.size() < 4) {'

  - name: auction-ends-on-all-in
    about: A bid of all of a bidder's cash wins at once, though others could raise it.
    topic: auction
    edits:
      - file: Auction.cpp
        find: |-
          highBid = bid;
                  ++next;
        replace: |-
          highBid = bid;
                  ++next;
                  if (bid == bidder->cash) {
                    bidders = {bidder};
                    break;
                  }

  # --- ending ---

  - name: turn-limit-counts-rounds
    about: The turn limit is multiplied by the number of players.
    topic: ending
    edits:
      - file: Game.cpp
        find: 'turnsPlayed >= rules.turnLimit'
        replace: 'turnsPlayed >= rules.turnLimit * static_cast<int>(players.size())'

  - name: absent-players-use-turns
    about: The skipped turns of players who are out count towards the limit.
    topic: ending
    edits:
      - file: Game.cpp
        find: |2-
            turnsPlayed++;
              }
        replace: |-
          }
              turnsPlayed++;

  - name: plays-to-the-last-player
    about: Plays until one player is left, whatever the rules file says.
    topic: ending
    edits:
      - file: Game.cpp
        find: 'playersLeft <= rules.playersLeftToEnd'
        replace: 'playersLeft <= 1'

  - name: net-worth-omits-upgrades
    about: Net worth is cash and properties only.
    topic: ending
    edits:
      - file: Game.cpp
        find: 'property->cost + upgradesValue(*property, rules)'
        replace: 'property->cost'

  - name: net-worth-halves-upgrades
    about: Net worth counts upgrades at their refund.
    topic: ending
    edits:
      - file: Game.cpp
        find: 'upgradesValue(*property, rules)'
        replace: 'upgradesValue(*property, rules) / 2'

  - name: one-winner-only
    about: Names only the first of several tied winners.
    topic: ending
    edits:
      - file: Game.cpp
        find: 'std::cout << player.name << std::endl;'
        replace: |-
          std::cout << player.name << std::endl;
                break;

  - name: leaver-can-win
    about: A player who left can win with the cash that they had.
    topic: ending
    also: [bankruptcy]
    edits:
      - file: Game.cpp
        find: 'player.inGame && netWorth(player) > best'
        replace: 'netWorth(player) > best'
      - file: Game.cpp
        find: 'player.inGame && netWorth(player) == best'
        replace: 'netWorth(player) == best'

  - name: one-turn-too-many
    about: Plays one turn more than the turn limit.
    topic: ending
    edits:
      - file: Game.cpp
        find: 'turnsPlayed >= rules.turnLimit'
        replace: 'turnsPlayed > rules.turnLimit'

  - name: limit-waits-for-the-round
    about: When the turn limit is reached, the round is played to its end.
    topic: ending
    edits:
      - file: Game.cpp
        find: 'while (!isOver()) {'
        replace: |-
          auto stop = [&]() {
              int played = turnsPlayed;
              if (current != 0) {
                turnsPlayed = 0;
              }
              bool over = isOver();
              turnsPlayed = played;
              return over;
            };
            while (!stop()) {

  - name: worth-counts-last-property
    about: Net worth counts only the last of a player's properties.
    topic: ending
    edits:
      - file: Game.cpp
        find: 'worth += property->cost'
        replace: 'worth = player.cash + property->cost'

  - name: every-leader-so-far-wins
    about: Names every player whose net worth is at least that of all who joined before them.
    topic: ending
    edits:
      - file: Game.cpp
        find: 'std::cout << "The winners are"'
        replace: |-
          best = 0;
            std::cout << "The winners are"
      - file: Game.cpp
        find: 'netWorth(player) == best) {'
        replace: |-
          netWorth(player) >= best) {
                best = netWorth(player);

  - name: end-checked-only-after-a-turn
    about: The end is checked only after a turn, so a game that is over at the start still plays one.
    topic: ending
    also: [setup]
    edits:
      - file: Game.cpp
        find: '  while (!isOver()) {'
        replace: '  do {'
      - file: Game.cpp
        find: |-
          % players.size();
            }
        replace: |-
          % players.size();
            } while (!isOver());

  - name: net-worth-uses-auction-price
    about: Net worth counts an auctioned property at the winning bid and not at its list price.
    topic: ending
    also: [auction]
    edits:
      - file: Board.h
        find: '  bool hasHotel = false;'
        replace: "  bool hasHotel = false;\n  int pricePaid = 0;"
      - file: Spaces.cpp
        find: '      property.owner = &player;'
        replace: "      property.owner = &player;\n      property.pricePaid = property.cost;"
      - file: Auction.cpp
        find: '  property.owner = leader;'
        replace: "  property.owner = leader;\n  property.pricePaid = highBid;"
      - file: Game.cpp
        find: 'worth += property->cost +'
        replace: 'worth += property->pricePaid +'

  - name: exit-turn-not-counted
    about: A turn that ends with its player out does not count towards the turn limit.
    topic: ending
    also: [bankruptcy]
    edits:
      - file: Game.cpp
        find: '      turnsPlayed++;'
        replace: "      if (players[current].inGame) {\n        turnsPlayed++;\n      }"

  - name: net-worth-keeps-sold-upgrades
    about: Net worth uses a running total of upgrade spending that selling never reduces.
    topic: ending
    also: [selling]
    edits:
      - file: Player.h
        find: '  int jailTurnsLeft = 0;'
        replace: "  int jailTurnsLeft = 0;\n  int spentOnUpgrades = 0;"
      - file: Upgrades.cpp
        find: '  player.cash -= chosen.price;'
        replace: "  player.cash -= chosen.price;\n  player.spentOnUpgrades += chosen.price;"
      - file: Game.cpp
        find: 'int worth = player.cash;'
        replace: 'int worth = player.cash + player.spentOnUpgrades;'
      - file: Game.cpp
        find: 'property->cost + upgradesValue(*property, rules);'
        replace: 'property->cost;'

  - name: worth-omits-inherited
    about: Net worth is a running total that misses properties gained from a bankrupt player.
    topic: ending
    also: [bankruptcy]
    edits:
      - file: Game.cpp
        find: '#include "Upgrades.h"'
        replace: |-
          #include "Upgrades.h"
          #include <map>
          std::map<const Space*, int> adjust;
      - file: Game.cpp
        find: 'worth += property->cost +'
        replace: 'worth += adjust[property] + property->cost +'
      - file: Spaces.cpp
        find: '#include "Upgrades.h"'
        replace: |-
          #include "Upgrades.h"
          #include <map>
          extern std::map<const Space*, int> adjust;
      - file: Spaces.cpp
        find: 'lost->owner = &owner;'
        replace: |-
          lost->owner = &owner;
              adjust[lost] = -lost->cost;

  - name: worth-keeps-forced-sales
    about: Net worth uses a running total of upgrades that move 3 reduces but a forced sale does not.
    topic: ending
    also: [forced-sale]
    edits:
      - file: Game.cpp
        find: '#include "Upgrades.h"'
        replace: |-
          #include "Upgrades.h"
          #include <map>
          std::map<const Space*, int> adjust;
      - file: Game.cpp
        find: 'worth += property->cost +'
        replace: 'worth += adjust[property] + property->cost +'
      - file: Upgrades.cpp
        find: '#include "Upgrades.h"'
        replace: |-
          #include "Upgrades.h"
          #include <map>
          extern std::map<const Space*, int> adjust;
      - file: Upgrades.cpp
        find: 'sellOneOf(forSale, player, rules);'
        replace: |-
          for (const Offer& offer : forSale) adjust[offer.property] += upgradesValue(*offer.property, rules);
              sellOneOf(forSale, player, rules);
              for (const Offer& offer : forSale) adjust[offer.property] -= upgradesValue(*offer.property, rules);

  - name: worth-keeps-leavers-upgrades
    about: A property's stored value keeps the upgrades of an owner who left, and counts for the next owner.
    topic: ending
    also: [bankruptcy]
    edits:
      - file: Game.cpp
        find: '#include "Upgrades.h"'
        replace: |-
          #include "Upgrades.h"
          #include <map>
          std::map<const Space*, int> adjust;
      - file: Game.cpp
        find: 'worth += property->cost +'
        replace: 'worth += adjust[property] + property->cost +'
      - file: Game.cpp
        find: 'property->owner = nullptr;'
        replace: |-
          property->owner = nullptr;
              adjust[property] += upgradesValue(*property, rules);

  - name: worth-keeps-sold-hotel
    about: Net worth uses a running total of upgrades that selling a house reduces but selling a hotel does not.
    topic: ending
    also: [selling]
    edits:
      - file: Game.cpp
        find: '#include "Upgrades.h"'
        replace: |-
          #include "Upgrades.h"
          #include <map>
          std::map<const Space*, int> adjust;
      - file: Game.cpp
        find: 'worth += property->cost +'
        replace: 'worth += adjust[property] + property->cost +'
      - file: Upgrades.cpp
        find: '#include "Upgrades.h"'
        replace: |-
          #include "Upgrades.h"
          #include <map>
          extern std::map<const Space*, int> adjust;
      - file: Upgrades.cpp
        find: 'property->hasHotel = false;'
        replace: |-
          property->hasHotel = false;
              adjust[property] += property->hotelCost;

  - name: worth-multiplies-sets
    about: Net worth multiplies the cost of a whole set by the set multiplier.
    topic: ending
    edits:
      - file: Game.cpp
        find: 'worth += property->cost +'
        replace: 'worth += property->cost * (board.ownsWholeSet(player, property->setId) ? rules.setMultiplier : 1) +'

  - name: bankrupt-ends-only-at-one
    about: Only leaving is checked against the number of players left; bankruptcies end the game at one player.
    topic: ending
    edits:
      - file: Game.cpp
        find: 'int playersLeft = 0;'
        replace: |-
          int playersLeft = 0;
            bool bankrupt = false;
            for (const Player& player : players) {
              if (!player.inGame && player.cash == 0) bankrupt = true;
            }
      - file: Game.cpp
        find: 'playersLeft <= rules.playersLeftToEnd'
        replace: 'playersLeft <= (bankrupt ? 1 : rules.playersLeftToEnd)'

  - name: worth-one-hotel
    about: Net worth counts only one of several hotels.
    topic: ending
    edits:
      - file: Game.cpp
        find: 'int worth = player.cash;'
        replace: |-
          int worth = player.cash;
            int hotel = 0;
      - file: Game.cpp
        find: |-
          worth += property->cost + upgradesValue(*property, rules);
            }
            return worth;
        replace: |-
          worth += property->cost;
              if (property->hasHotel) {
                hotel = upgradesValue(*property, rules);
              } else {
                worth += upgradesValue(*property, rules);
              }
            }
            return worth + hotel;

  - name: worth-houses-at-set-cost
    about: Net worth prices all houses of a set at the house cost of the set's first property.
    topic: ending
    edits:
      - file: Game.cpp
        find: 'worth += property->cost + upgradesValue(*property, rules);'
        replace: |-
          Space priced = *property;
              priced.houseCost = board.propertiesInSet(property->setId)[0]->houseCost;
              worth += property->cost + upgradesValue(priced, rules);

  - name: worth-caps-houses
    about: Net worth counts no more than four houses on a property.
    topic: ending
    edits:
      - file: Upgrades.cpp
        find: 'return property.houses * property.houseCost;'
        replace: 'return (property.houses > 4 ? 4 : property.houses) * property.houseCost;'

  - name: worth-fifth-house-as-hotel
    about: Net worth prices a fifth house as a hotel, whatever the rules file says.
    topic: ending
    edits:
      - file: Upgrades.cpp
        find: 'return property.houses * property.houseCost;'
        replace: 'return property.houses > 4 ? 4 * property.houseCost + property.hotelCost : property.houses * property.houseCost;'

  # --- correct rules, which should lose nothing ---

  - name: sell-list-shows-price-paid
    about: The list for selling shows the price paid in place of the refund.
    topic: none
    expect: full
    edits:
      - file: Upgrades.cpp
        find: 'offers.push_back({property, refund(*property)});'
        replace: 'offers.push_back({property, property->hasHotel ? property->hotelCost : property->houseCost});'

  - name: hotel-worth-its-own-cost
    about: Net worth counts a hotel without the houses that it replaced.
    topic: none
    expect: full
    edits:
      - file: Upgrades.cpp
        find: 'rules.housesBeforeHotel * property.houseCost + property.hotelCost'
        replace: 'property.hotelCost'

  - name: open-messages-reworded
    about: The forced sale's two lines and the auction's result are in the student's own words.
    topic: none
    expect: full
    edits:
      - file: Upgrades.cpp
        find: 'std::cout << "You have $" << player.cash << " but you owe $" << debt << std::endl;'
        replace: 'std::cout << player.name << ", you are $" << debt - player.cash << " short!" << std::endl;'
      - file: Upgrades.cpp
        find: 'Pick an upgrade to sell to make up the difference'
        replace: 'Which property do you want to sell?'
      - file: Auction.cpp
        find: 'std::cout << leader->name << " won " << property.name << " for $" << highBid << std::endl;'
        replace: 'std::cout << "Sold! " << property.name << " goes to " << leader->name << "." << std::endl;'
      - file: Auction.cpp
        find: 'std::cout << "No one decided to purchase " << property.name << std::endl;'
        replace: 'std::cout << "There were no bids." << std::endl;'

  - name: open-messages-left-out
    about: The forced sale's two lines and the auction's result are not printed.
    topic: none
    expect: full
    edits:
      - file: Upgrades.cpp
        find: 'std::cout << "You have $" << player.cash << " but you owe $" << debt << std::endl;'
        replace: ''
      - file: Upgrades.cpp
        find: 'std::cout << "Pick an upgrade to sell to make up the difference" << std::endl;'
        replace: ''
      - file: Auction.cpp
        find: 'std::cout << leader->name << " won " << property.name << " for $" << highBid << std::endl;'
        replace: ''
      - file: Auction.cpp
        find: 'std::cout << "No one decided to purchase " << property.name << std::endl;'
        replace: ''

  - name: board-once-a-turn
    about: The board is not shown again after moves 2 and 3, or before a reroll.
    topic: none
    expect: full
    edits:
      - file: Game.cpp
        find: |-
          while (!turnOver && player.inGame) {
              displayBoard(board, players);
        replace: |-
          displayBoard(board, players);
            while (!turnOver && player.inGame) {

  - name: messages-broken-over-lines
    about: Long messages are broken over two lines, the bid request as the handout prints it.
    topic: none
    expect: full
    edits:
      - file: Auction.cpp
        find: '" to bid on the property or a value less that that to leave the auction"'
        replace: '"\nto\nbid on the property or a value less that that to leave the\nauction"'
      - file: Auction.cpp
        find: '"] is $"'
        replace: '"] is\n$"'
      - file: Spaces.cpp
        find: 'property.name << ". "'
        replace: 'property.name << ".\n"'

  - name: no-line-ends
    about: Prints no line ends at all.
    topic: none
    expect: full
    edits:
      - file: main.cpp
        find: 'int main(int argc, char* argv[]) {'
        replace: |-
          class OneLine : public std::streambuf {
            std::streambuf* target = std::cout.rdbuf();

            int overflow(int letter) override { return letter == '\n' ? letter : target->sputc(letter); }
            int sync() override { return target->pubsync(); }
          };

          int main(int argc, char* argv[]) {
            std::cout.rdbuf(new OneLine);

  - name: debug-on-standard-error
    about: Prints debug lines, but only on standard error.
    topic: none
    expect: full
    edits:
      - file: Game.cpp
        find: 'bool isDouble = first == second;'
        replace: |-
          bool isDouble = first == second;
            std::cerr << "DEBUG dice " << first << " " << second << std::endl;

  # --- correct rules, which should lose for wording only ---

  - name: messages-reworded
    about: Several messages about landing on a property are reworded.
    topic: none
    expect: wording
    edits:
      - file: Spaces.cpp
        find: '"Would you like to buy "'
        replace: '"Do you want to purchase "'
      - file: Spaces.cpp
        find: '" bought "'
        replace: '" has purchased "'
      - file: Spaces.cpp
        find: '" which you already own"'
        replace: '", your own property"'
      - file: Spaces.cpp
        find: |-
          " for landing on " << property.name
                        << std::endl;
        replace: |-
          " in rent for " << property.name
                        << std::endl;

  - name: typos
    about: The menu, the roll and the ending have typing mistakes.
    topic: none
    expect: wording
    edits:
      - file: Game.cpp
        find: 'please enter your move'
        replace: 'please enter you move'
      - file: Game.cpp
        find: '2 to upgrade a property with'
        replace: '2 to upgarde a property with'
      - file: Game.cpp
        find: 'you rolled a'
        replace: 'you roled a'
      - file: Game.cpp
        find: 'The winners are'
        replace: 'The winers are:'

  - name: debug-on-standard-output
    about: Debug lines were left on standard output.
    topic: none
    expect: wording
    edits:
      - file: Game.cpp
        find: 'bool isDouble = first == second;'
        replace: |-
          bool isDouble = first == second;
            std::cout << "DEBUG dice " << first << " " << second << std::endl;
      - file: Game.cpp
        find: 'int doublesRolled = 0;'
        replace: |-
          int doublesRolled = 0;
            std::cout << "turn " << turnsPlayed << std::endl;
