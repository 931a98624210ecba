# Mutants that play every valid game as the original does, named as benchmarks/mutants.py prints them.
# The reasons are model-labelled.
format: 1
groups:
  - reason: Only a catalogued mistake or the judge uses this hook or its argument. The right rules ignore it.
    mutants:
      - 'rulebook.py __init__: setattr(self, rule, partial(instead, self, getattr(self, rule))) => pass'
      - 'rulebook.py sells_to_upgrade: False => True'
      - 'game.py _turns: break => pass (4)'
      - 'game.py _land: return => pass'
      - 'rulebook.py demolish: 0 => -1'
      - 'game.py _upgrade: yield from self._raise_cash(player, price) => pass'
      - 'game.py _sell: False => True'
      - 'game.py _sell: False => True (2)'
      - 'game.py _raise_cash: 0 => 1'
      - 'game.py _raise_cash: 0 => -1'
      - 'game.py _raise_cash: True => False'
      - 'game.py _raise_cash: True => False (2)'
      - 'game.py _raise_cash: sales += 1 => pass'
      - 'game.py _raise_cash: sales += 1 => sales -= 1'
      - 'game.py _raise_cash: 1 => 2'
      - 'game.py _raise_cash: 1 => 0'
      - 'game.py _auction: 0 => 1 (2)'
      - 'game.py _auction: 0 => -1 (2)'
      - 'game.py _auction: passes += 1 => pass'
      - 'game.py _auction: passes += 1 => passes -= 1'
      - 'game.py _auction: 1 => 2'
      - 'game.py _auction: 1 => 0'
      - 'game.py _roll: not salary or book.pays_salary_first() => book.pays_salary_first()'
      - 'game.py _roll: not salary => salary'
      - 'game.py _roll: salary - withheld => salary + withheld'
      - 'game.py _roll: state.cash[player] += withheld => pass'
      - 'game.py _roll: state.cash[player] += withheld => state.cash[player] -= withheld'
      - 'game.py _sell_one: not forced or book.asks_what_to_sell() => book.asks_what_to_sell()'
      - 'game.py _sell_one: not forced => forced'
      - 'game.py _sell_one: 0 => 1'
      - 'game.py _sell_one: 0 => -1'
      - 'game.py _auction: len(bidders) < before => len(bidders) <= before'
      - 'game.py _auction: len(bidders) < before => len(bidders) >= before'
      - 'game.py _auction: follows_drop and book.passes_over() => book.passes_over()'
      - 'game.py _auction: continue => pass'
  - reason: Only the grader uses this, to resume a game, to know that a board may be left out, or to learn a
      condition. It prints nothing.
    mutants:
      - 'game.py _auction: len(bidders) - 1 => len(bidders) + 1'
      - 'game.py _auction: 1 => 2 (2)'
      - 'game.py _auction: 1 => 0 (2)'
      - 'game.py resume: self.state = state.copy() => pass'
      - 'game.py resume: True => False'
      - 'game.py _turns: at_menu or not book.is_over(state) => not book.is_over(state)'
      - 'game.py _turns: False => True'
      - 'game.py _turns: at_menu, again = (False, True) => pass'
      - 'game.py _turns: True => False (2)'
      - 'game.py _turns: False => True (3)'
  - reason: The count moves one step at a time, so it meets its limit exactly.
    mutants:
      - 'rulebook.py is_out_of_turns: state.turns >= self.rules.turn_limit => state.turns == self.rules.turn_limit'
      - 'rulebook.py has_served: sentence <= 0 => sentence == 0'
      - 'Game.cpp isOver: bool outOfTurns = rules.turnLimit != Rules::NO_TURN_LIMIT && turnsPlayed «>= => ==» rules.turnLimit;'
  - reason: The search ends at the current player either way.
    mutants:
      - 'rulebook.py next_player: 1 => 2 (2)'
      - 'rulebook.py next_player: 1 => 0 (2)'
  - reason: The cash of a player who is out is never shown or counted.
    mutants:
      - 'rulebook.py hand_over_cash: state.cash[player] = 0 => pass'
      - 'rulebook.py hand_over_cash: 0 => 1'
      - 'rulebook.py hand_over_cash: 0 => -1'
      - 'Spaces.cpp chargeRent: player.cash = «0 => 1»;'
      - 'Spaces.cpp chargeRent: player.cash = «0 => (-1)»;'
      - 'Spaces.cpp chargeRent: drop player.cash = 0;'
  - reason: Someone always remains, and no net worth is negative.
    mutants:
      - 'rulebook.py winners: 0 => 1'
      - 'rulebook.py winners: 0 => -1'
      - 'Game.cpp announceWinners: int best = «0 => (-1)»;'
  - reason: The lists always have the same length.
    mutants:
      - 'rulebook.py rows: True => False'
  - reason: Equal values give the same result either way, or, for ids, never meet.
    mutants:
      - 'Board.cpp comesBefore: return a.setId «< => <=» b.setId;'
      - 'Board.cpp comesBefore: return a.intrasetId «< => <=» b.intrasetId;'
      - 'Console.cpp padded: return text.size() «< => <=» width ? text + std::string(width - text.size(), '' '') : text;'
      - 'Console.cpp displayBoard: if (board.at(number).name.size() «> => >=» nameWidth)'
      - 'Console.cpp displayBoard: if (player.name.size() «> => >=» ownerWidth)'
      - 'Game.cpp announceWinners: if (player.inGame && netWorth(player) «> => >=» best)'
      - 'Spaces.cpp payBank: int paid = player.cash «< => <=» amount ? player.cash : amount;'
      - 'Upgrades.cpp chooseOffer: if (digits «> => >=» width)'
  - reason: The value is set before it is read, or is that already.
    mutants:
      - 'Board.cpp parseSpace: drop space.type = SpaceType::Go;'
      - 'Board.h: int amount = «0 => 1»;      // Go''s salary, a Pay space''s charge or a Jail''s fee'
      - 'Board.h: int amount = «0 => (-1)»;      // Go''s salary, a Pay space''s charge or a Jail''s fee'
      - 'Board.h: int jailTurns = «0 => 1»;   // Jail'
      - 'Board.h: int jailTurns = «0 => (-1)»;   // Jail'
      - 'Board.h: int jailNumber = «0 => 1»;  // GoToJail'
      - 'Board.h: int jailNumber = «0 => (-1)»;  // GoToJail'
      - 'Board.h: int setId = «0 => 1»;'
      - 'Board.h: int setId = «0 => (-1)»;'
      - 'Board.h: int intrasetId = «0 => 1»;'
      - 'Board.h: int intrasetId = «0 => (-1)»;'
      - 'Board.h: int cost = «0 => 1»;'
      - 'Board.h: int cost = «0 => (-1)»;'
      - 'Board.h: int houseCost = «0 => 1»;'
      - 'Board.h: int houseCost = «0 => (-1)»;'
      - 'Board.h: int hotelCost = «0 => 1»;'
      - 'Board.h: int hotelCost = «0 => (-1)»;'
      - 'Board.h: int rent = «0 => 1»;'
      - 'Board.h: int rent = «0 => (-1)»;'
      - 'Board.h: int rentWithHouse = «0 => 1»;'
      - 'Board.h: int rentWithHouse = «0 => (-1)»;'
      - 'Board.h: int rentWithHotel = «0 => 1»;'
      - 'Board.h: int rentWithHotel = «0 => (-1)»;'
      - 'Player.h: int cash = «0 => 1»;'
      - 'Player.h: int cash = «0 => (-1)»;'
      - 'Player.h: int jailTurnsLeft = «0 => 1»;'
      - 'Player.h: int jailTurnsLeft = «0 => (-1)»;'
      - 'Upgrades.cpp chooseOffer: std::size_t width = «0 => 1»;'
  - reason: Any bid below 1 drops the bidder.
    mutants:
      - 'Auction.cpp holdAuction: int bid = canBid ? askForBid(*bidder, property, leader, highBid) : «0 => (-1)»;'
  - reason: Valid files have a second field in each row, and a space after each colon.
    mutants:
      - 'Board.cpp Board: if (!fields[«0 => 1»].empty())'
      - 'Rules.cpp readValue: return colon == std::string::npos ? "" : line.substr(colon + «1 => 2»);'
  - reason: The next case does nothing, or there is none.
    mutants:
      - 'Game.cpp takeTurn: drop break; (4)'
      - 'Spaces.cpp landOn: drop break; (4)'
      - 'Spaces.cpp landOn: drop break; (6)'
  - reason: Houses are not read while a hotel stands, and any level above the houses ranks alike.
    mutants:
      - 'Upgrades.cpp level: return property.hasHotel ? rules.housesBeforeHotel + «1 => 2» : property.houses;'
      - 'Upgrades.cpp buyUpgrade: chosen.property->houses = «0 => 1»;'
      - 'Upgrades.cpp buyUpgrade: chosen.property->houses = «0 => (-1)»;'
      - 'Upgrades.cpp buyUpgrade: drop chosen.property->houses = 0;'
  - reason: Only a wrong command line, a missing file or invalid input gets here.
    mutants:
      - 'main.cpp main: std::cerr << "Usage: " << argv[«0 => 1»] << " RULES BOARD RANDOM" << std::endl;'
      - 'main.cpp main: std::cerr << "Usage: " << argv[«0 => (-1)»] << " RULES BOARD RANDOM" << std::endl;'
      - 'main.cpp main: return «1 => 2»;'
      - 'main.cpp main: return «1 => 0»;'
      - 'main.cpp main: return «1 => 2»; (2)'
      - 'main.cpp main: return «1 => 0»; (2)'
      - 'main.cpp main: drop std::cerr << "Usage: " << argv[0] << " RULES BOARD RANDOM" << std::endl;'
      - 'main.cpp main: drop std::cerr << error.what() << std::endl;'
  - reason: A bidder who outlasts a whole round has bid, so either test alone ends the auction.
    mutants:
      - 'rulebook.py bidding_goes_on: bidders > 1 => bidders >= 1'
      - 'rulebook.py bidding_goes_on: 1 => 0'
      - 'game.py _auction: not is_settled and book.bidding_goes_on(len(bidders), passes) => book.bidding_goes_on(len(bidders), passes)'
