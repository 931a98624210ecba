#include "Console.h"

#include <iostream>
#include <stdexcept>

namespace {

const std::size_t NUMBER_WIDTH = 12;
const std::size_t MIN_NAME_WIDTH = 10;
const std::size_t MIN_OWNER_WIDTH = 5;
const std::size_t UPGRADES_WIDTH = 8;

std::string padded(const std::string& text, std::size_t width) {
  return text.size() < width ? text + std::string(width - text.size(), ' ') : text;
}

void printCell(const std::string& text, std::size_t width) {
  std::cout << padded(text, width) << " | ";
}

std::string upgradeMarks(const Space& space) {
  return space.hasHotel ? "H" : std::string(space.houses, 'h');
}

void printPlayersOn(int number, const std::vector<Player>& players) {
  const char* separator = "";
  for (const Player& player : players) {
    if (player.inGame && player.position == number) {
      std::cout << separator << "[" << player.name << " : $" << player.cash << "]";
      separator = ", ";
    }
  }
}

}  // namespace

std::string askWord(const std::string& prompt) {
  std::cout << prompt;
  std::string word;
  if (!(std::cin >> word)) {
    throw std::runtime_error("The input ended before the game did");
  }
  return word;
}

int askNumber(const std::string& prompt) {
  std::string word = askWord(prompt);
  try {
    return std::stoi(word);
  } catch (const std::logic_error&) {
    throw std::runtime_error("Expected a number but got " + word);
  }
}

bool askYesOrNo(const std::string& prompt) {
  return askWord(prompt) == "y";
}

void displayBoard(Board& board, const std::vector<Player>& players) {
  std::size_t nameWidth = MIN_NAME_WIDTH;
  for (int number = 0; number < board.size(); number++) {
    if (board.at(number).name.size() > nameWidth) {
      nameWidth = board.at(number).name.size();
    }
  }
  std::size_t ownerWidth = MIN_OWNER_WIDTH;
  for (const Player& player : players) {
    if (player.name.size() > ownerWidth) {
      ownerWidth = player.name.size();
    }
  }

  printCell("Space Number", NUMBER_WIDTH);
  printCell("Space Name", nameWidth);
  printCell("Owner", ownerWidth);
  printCell("Upgrades", UPGRADES_WIDTH);
  std::cout << padded("Players", ownerWidth) << std::endl;

  for (int number = 0; number < board.size(); number++) {
    const Space& space = board.at(number);
    printCell(std::to_string(number), NUMBER_WIDTH);
    printCell(space.name, nameWidth);
    printCell(space.owner ? space.owner->name : "None", ownerWidth);
    printCell(upgradeMarks(space), UPGRADES_WIDTH);
    printPlayersOn(number, players);
    std::cout << std::endl;
  }
}
