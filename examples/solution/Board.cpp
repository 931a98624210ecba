#include "Board.h"

#include <fstream>
#include <stdexcept>

namespace {

const int HEADER_LINES = 4;

std::vector<std::string> splitRow(const std::string& line) {
  std::vector<std::string> fields(1);
  for (char letter : line) {
    if (letter == ',') {
      fields.emplace_back();
    } else if (letter != '\r') {
      fields.back() += letter;
    }
  }
  return fields;
}

Space parseSpace(const std::vector<std::string>& fields) {
  const std::string& type = fields.at(0);
  Space space;
  if (type == "Go") {
    space.type = SpaceType::Go;
    space.amount = std::stoi(fields.at(1));
    space.name = fields.at(2);
  } else if (type == "Property") {
    space.type = SpaceType::Property;
    space.setId = std::stoi(fields.at(1));
    space.intrasetId = std::stoi(fields.at(2));
    space.name = fields.at(3);
    space.cost = std::stoi(fields.at(4));
    space.houseCost = std::stoi(fields.at(5));
    space.hotelCost = std::stoi(fields.at(6));
    space.rent = std::stoi(fields.at(7));
    space.rentWithHouse = std::stoi(fields.at(8));
    space.rentWithHotel = std::stoi(fields.at(9));
  } else if (type == "Pay") {
    space.type = SpaceType::Pay;
    space.name = fields.at(1);
    space.amount = std::stoi(fields.at(2));
  } else if (type == "FreeParking") {
    space.type = SpaceType::FreeParking;
    space.name = fields.at(1);
  } else if (type == "Jail") {
    space.type = SpaceType::Jail;
    space.name = fields.at(1);
    space.jailTurns = std::stoi(fields.at(2));
    space.amount = std::stoi(fields.at(3));
  } else if (type == "GoToJail") {
    space.type = SpaceType::GoToJail;
    space.name = fields.at(1);
    space.jailNumber = std::stoi(fields.at(2));
  } else {
    throw std::runtime_error("Unknown type of space: " + type);
  }
  return space;
}

bool comesBefore(const Space& a, const Space& b) {
  if (a.setId != b.setId) {
    return a.setId < b.setId;
  }
  return a.intrasetId < b.intrasetId;
}

}  // namespace

Board::Board(const std::string& fileName) {
  std::ifstream file(fileName);
  if (!file) {
    throw std::runtime_error("Could not open " + fileName);
  }
  std::string line;
  for (int i = 0; i < HEADER_LINES; i++) {
    std::getline(file, line);
  }
  while (std::getline(file, line)) {
    std::vector<std::string> fields = splitRow(line);
    if (!fields[0].empty()) {
      spaces.push_back(parseSpace(fields));
    }
  }
}

int Board::size() const {
  return static_cast<int>(spaces.size());
}

int Board::salary() const {
  return spaces.at(0).amount;
}

Space& Board::at(int number) {
  return spaces.at(number);
}

std::vector<Space*> Board::propertiesOf(const Player& player) {
  std::vector<Space*> owned;
  for (Space& space : spaces) {
    if (space.owner == &player) {
      auto place = owned.begin();
      while (place != owned.end() && !comesBefore(space, **place)) {
        ++place;
      }
      owned.insert(place, &space);
    }
  }
  return owned;
}

std::vector<Space*> Board::propertiesInSet(int setId) {
  std::vector<Space*> members;
  for (Space& space : spaces) {
    if (space.type == SpaceType::Property && space.setId == setId) {
      members.push_back(&space);
    }
  }
  return members;
}

bool Board::ownsWholeSet(const Player& player, int setId) {
  for (const Space* member : propertiesInSet(setId)) {
    if (member->owner != &player) {
      return false;
    }
  }
  return true;
}
