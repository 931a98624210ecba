#include "Game.h"

#include <fstream>
#include <iostream>
#include <stdexcept>

#include "Console.h"
#include "Upgrades.h"

namespace {

const int DIE_SIDES = 6;

enum Move { ROLL = 1, UPGRADE = 2, SELL = 3, LEAVE = 4 };

int askForMove(const Player& player) {
  std::cout << player.name << " please enter your move" << std::endl;
  std::cout << "1 to roll dice" << std::endl;
  std::cout << "2 to upgrade a property with a house or hotel" << std::endl;
  std::cout << "3 to sell a house or hotel" << std::endl;
  std::cout << "4 to leave the game" << std::endl;
  return askNumber("Your move: ");
}

}  // namespace

Game::Game(const std::string& rulesFile, const std::string& boardFile, const std::string& randomFile)
    : rules(rulesFile), board(boardFile) {
  std::ifstream file(randomFile);
  if (!file) {
    throw std::runtime_error("Could not open " + randomFile);
  }
  int number;
  while (file >> number) {
    randomNumbers.push_back(number);
  }
}

void Game::play() {
  addPlayers();
  std::size_t current = 0;
  while (!isOver()) {
    if (players[current].inGame) {
      takeTurn(players[current]);
      turnsPlayed++;
    }
    current = (current + 1) % players.size();
  }
  displayBoard(board, players);
  announceWinners();
}

void Game::addPlayers() {
  int count = askNumber("Enter how many players will be playing: ");
  for (int i = 0; i < count; i++) {
    Player player;
    player.name = askWord("Enter the name of player " + std::to_string(i + 1) + ": ");
    player.cash = rules.startingCash;
    players.push_back(player);
  }
}

bool Game::isOver() const {
  int playersLeft = 0;
  for (const Player& player : players) {
    if (player.inGame) {
      playersLeft++;
    }
  }
  bool outOfTurns = rules.turnLimit != Rules::NO_TURN_LIMIT && turnsPlayed >= rules.turnLimit;
  return outOfTurns || playersLeft <= rules.playersLeftToEnd;
}

void Game::takeTurn(Player& player) {
  int doublesRolled = 0;
  bool turnOver = false;
  while (!turnOver && player.inGame) {
    displayBoard(board, players);
    if (player.inJail) {
      serveJailTime(player);
      if (!player.inGame) {
        return;
      }
    }
    switch (askForMove(player)) {
      case ROLL:
        if (rollAndMove(player)) {
          doublesRolled++;
          turnOver = doublesRolled > rules.maxRerolls;
        } else {
          turnOver = true;
        }
        break;
      case UPGRADE:
        buyUpgrade(player, board, rules);
        break;
      case SELL:
        sellUpgrade(player, board, rules);
        break;
      case LEAVE:
        removeFromGame(player);
        break;
    }
  }
}

int Game::rollDie() {
  if (numbersUsed == randomNumbers.size()) {
    throw std::runtime_error("Ran out of random numbers");
  }
  return 1 + randomNumbers[numbersUsed++] % DIE_SIDES;
}

// Returns whether the roll was a double.
bool Game::rollAndMove(Player& player) {
  int first = rollDie();
  int second = rollDie();
  bool isDouble = first == second;
  std::cout << player.name << ", you rolled a " << first + second << std::endl;

  if (player.inJail) {
    if (!isDouble) {
      std::cout << "You are still stuck in jail" << std::endl;
      return false;
    }
    std::cout << "You got out of jail by rolling doubles" << std::endl;
    player.inJail = false;
  }
  advance(player, first + second);
  landOn(board.at(player.position), player);
  return isDouble;
}

void Game::advance(Player& player, int steps) {
  int laps = (player.position + steps) / board.size();
  player.position = (player.position + steps) % board.size();
  player.cash += laps * board.salary();
}

void Game::removeFromGame(Player& player) {
  player.inGame = false;
  for (Space* property : board.propertiesOf(player)) {
    property->owner = nullptr;
    property->houses = 0;
    property->hasHotel = false;
  }
}

int Game::netWorth(const Player& player) {
  int worth = player.cash;
  for (const Space* property : board.propertiesOf(player)) {
    worth += property->cost + upgradesValue(*property, rules);
  }
  return worth;
}

void Game::announceWinners() {
  int best = 0;
  for (const Player& player : players) {
    if (player.inGame && netWorth(player) > best) {
      best = netWorth(player);
    }
  }
  std::cout << "The winners are" << std::endl;
  for (const Player& player : players) {
    if (player.inGame && netWorth(player) == best) {
      std::cout << player.name << std::endl;
    }
  }
}
