#ifndef HOARDING_GAME_H
#define HOARDING_GAME_H

#include <string>
#include <vector>

#include "Board.h"
#include "Player.h"
#include "Rules.h"

class Game {
 public:
  Game(const std::string& rulesFile, const std::string& boardFile, const std::string& randomFile);

  void play();

 private:
  // Turns and the end of the game (Game.cpp)
  void addPlayers();
  bool isOver() const;
  void takeTurn(Player& player);
  int rollDie();
  bool rollAndMove(Player& player);
  void advance(Player& player, int steps);
  void removeFromGame(Player& player);
  int netWorth(const Player& player);
  void announceWinners();

  // What the spaces do (Spaces.cpp)
  void landOn(Space& space, Player& player);
  void offerProperty(Space& property, Player& player);
  int rentFor(const Space& property);
  void chargeRent(Space& property, Player& player);
  bool payBank(Player& player, int amount);
  void serveJailTime(Player& player);

  Rules rules;
  Board board;
  std::vector<int> randomNumbers;
  std::size_t numbersUsed = 0;
  std::vector<Player> players;
  int turnsPlayed = 0;
};

#endif
