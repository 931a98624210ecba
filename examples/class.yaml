# A small class, derived from solution/ by `python examples/make_class.py OUT_DIR`.
# Edits apply in order, and each `find` must occur exactly once in its file.
# `topic` is where a rule mistake belongs.
format: 1
variants:
  - name: correct
    about: The solution, unchanged.
    edits: []

  - name: other-spacing
    about: Correct, but with tabs in the table, and other blank lines and spaces.
    edits:
      - file: Console.cpp
        find: 'std::cout << padded(text, width) << " | ";'
        replace: 'std::cout << text << (text.size() + 4 < width ? "\t\t|" : "\t|");'
      - file: Console.cpp
        find: 'printCell("Space Number", NUMBER_WIDTH);'
        replace: |-
          std::cout << std::endl;
            printCell("Space Number", NUMBER_WIDTH);
      - file: Console.cpp
        find: '" : $"'
        replace: '": $"'
      - file: Console.cpp
        find: 'separator = ", ";'
        replace: 'separator = " , ";'
      - file: Game.cpp
        find: 'std::cout << player.name << " please enter your move"'
        replace: 'std::cout << std::endl << player.name << " please enter your move "'
      - file: Game.cpp
        find: '"Your move: "'
        replace: '"Your move:\n"'
      - file: Upgrades.cpp
        find: 'i << ". "'
        replace: 'i << " . "'

  - name: course-wording
    about: Correct rules, in the wording of the course's own program.
    edits:
      - file: Upgrades.cpp
        find: |-
          std::cout.width(width);
              std::cout << offers[i].price
        replace: 'std::cout << offers[i].price'
      - file: Upgrades.cpp
        find: 'want to sell?'
        replace: 'want to downgrade?'
      - file: Upgrades.cpp
        find: 'You have no upgrades to sell.'
        replace: 'You don''t have any upgrades that you can sell'
      - file: Auction.cpp
        find: '" [$" << property.cost << "] yet"'
        replace: '" [$ " << property.cost << "] yet"'
      - file: Auction.cpp
        find: '" [$" << property.cost << "] is $"'
        replace: '" [$ " << property.cost << "] is $"'
      - file: Auction.cpp
        find: 'a bid of at least "'
        replace: 'a bid of at least $"'
      - file: Auction.cpp
        find: 'less that that'
        replace: 'less than that'

  - name: rent-adds
    about: Each house adds the one-house rent, where it should double the rent.
    topic: rent
    edits:
      - file: Spaces.cpp
        find: 'property.rentWithHouse * (1 << (property.houses - 1))'
        replace: 'property.rentWithHouse * property.houses'

  - name: auction-starts-with-lander
    about: Bidding starts with the player who landed, not with player 1.
    topic: auction
    edits:
      - file: Auction.h
        find: 'std::vector<Player>& players);'
        replace: 'std::vector<Player>& players, const Player& lander);'
      - file: Auction.cpp
        find: 'std::vector<Player>& players) {'
        replace: 'std::vector<Player>& players, const Player& lander) {'
      - file: Auction.cpp
        find: 'for (Player& player : players) {'
        replace: |-
          std::size_t start = &lander - players.data();
            for (std::size_t i = 0; i < players.size(); i++) {
              Player& player = players[(start + i) % players.size()];
      - file: Spaces.cpp
        find: 'holdAuction(property, players);'
        replace: 'holdAuction(property, players, player);'

  - name: uneven-building
    about: Ignores the even-building rule when buying upgrades.
    topic: upgrading
    edits:
      - file: Upgrades.cpp
        find: 'ownsSet && canAfford && staysEven &&'
        replace: 'ownsSet && canAfford &&'
      - file: Upgrades.cpp
        find: |2-
              bool staysEven = !rules.buildEvenly || hasFewestUpgrades(*property, board, rules);
              if (
        replace: '    if ('
      - file: Upgrades.cpp
        find: |-
          bool hasFewestUpgrades(const Space& property, Board& board, const Rules& rules) {
            for (const Space* other : board.propertiesInSet(property.setId)) {
              if (level(*other, rules) < level(property, rules)) {
                return false;
              }
            }
            return true;
          }

          bool hasMostUpgrades
        replace: 'bool hasMostUpgrades'

  - name: one-reroll-too-many
    about: Allows one more reroll than the rules file does.
    topic: doubles
    edits:
      - file: Game.cpp
        find: 'doublesRolled > rules.maxRerolls'
        replace: 'doublesRolled > rules.maxRerolls + 1'

  - name: crashes
    about: Dereferences a null pointer when a hotel is sold.
    edits:
      - file: Upgrades.cpp
        find: |-
          property->hasHotel = false;
              property->houses = rules.housesBeforeHotel;
        replace: |-
          Space* sold = nullptr;
              for (const Offer& offer : offers) {
                if (offer.property == property && !offer.property->hasHotel) {
                  sold = offer.property;
                }
              }
              sold->hasHotel = false;
              sold->houses = rules.housesBeforeHotel;

  - name: loops
    about: Spins forever, printing nothing, when a forced sale should start.
    edits:
      - file: Upgrades.cpp
        find: 'std::cout << "You have $" << player.cash << " but you owe $" << debt << std::endl;'
        replace: |-
          // Is there enough to sell? The loop never moves on to the next offer.
              volatile std::size_t counted = 0;
              while (counted < forSale.size()) {
                if (forSale[counted].price < 0) {
                  counted = counted + 1;
                }
              }
              std::cout << "You have $" << player.cash << " but you owe $" << debt << std::endl;

  - name: does-not-compile
    about: Uses a member that was never declared.
    edits:
      - file: Spaces.cpp
        find: 'return property.rentWithHotel;'
        replace: 'return property.hotelRent;'

  - name: previous-assignment
    about: The assignment before this one, with a two-item menu and no upgrades, rerolls or auctions.
    edits:
      - file: Game.cpp
        find: |-
          "2 to upgrade a property with a house or hotel" << std::endl;
            std::cout << "3 to sell a house or hotel" << std::endl;
            std::cout << "4 to leave the game"
        replace: '"2 to leave the game"'
      - file: Game.cpp
        find: 'ROLL = 1, UPGRADE = 2, SELL = 3, LEAVE = 4'
        replace: 'ROLL = 1, LEAVE = 2'
      - file: Game.cpp
        find: |-
          case UPGRADE:
                  buyUpgrade(player, board, rules);
                  break;
                case SELL:
                  sellUpgrade(player, board, rules);
                  break;
                case LEAVE:
        replace: 'case LEAVE:'
      - file: Rules.cpp
        find: 'auctionProperties = readYesOrNo(file);'
        replace: |-
          readYesOrNo(file);
            auctionProperties = false;
      - file: Rules.cpp
        find: 'maxRerolls = readNumber(file);'
        replace: 'maxRerolls = 0;'
      - file: Console.cpp
        find: |-
          printCell("Upgrades", UPGRADES_WIDTH);
            std::cout
        replace: 'std::cout'
      - file: Console.cpp
        find: |-
          printCell(upgradeMarks(space), UPGRADES_WIDTH);
              printPlayersOn
        replace: 'printPlayersOn'
      - file: Console.cpp
        find: |-
          MIN_OWNER_WIDTH = 5;
          const std::size_t UPGRADES_WIDTH = 8;
        replace: 'MIN_OWNER_WIDTH = 5;'
      - file: Console.cpp
        find: |-
          std::string upgradeMarks(const Space& space) {
            return space.hasHotel ? "H" : std::string(space.houses, 'h');
          }

          void printPlayersOn
        replace: 'void printPlayersOn'
