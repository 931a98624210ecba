#ifndef HOARDING_BOARD_H
#define HOARDING_BOARD_H

#include <string>
#include <vector>

#include "Player.h"

enum class SpaceType { Go, Property, Pay, FreeParking, Jail, GoToJail };

struct Space {
  SpaceType type = SpaceType::Go;
  std::string name;

  int amount = 0;      // Go's salary, a Pay space's charge or a Jail's fee
  int jailTurns = 0;   // Jail
  int jailNumber = 0;  // GoToJail

  // Property
  int setId = 0;
  int intrasetId = 0;
  int cost = 0;
  int houseCost = 0;
  int hotelCost = 0;
  int rent = 0;
  int rentWithHouse = 0;
  int rentWithHotel = 0;
  Player* owner = nullptr;
  int houses = 0;
  bool hasHotel = false;

  bool isUpgraded() const { return hasHotel || houses > 0; }
};

class Board {
 public:
  explicit Board(const std::string& fileName);

  int size() const;
  int salary() const;
  Space& at(int number);

  // Ordered by set id, then by intraset id.
  std::vector<Space*> propertiesOf(const Player& player);
  std::vector<Space*> propertiesInSet(int setId);
  bool ownsWholeSet(const Player& player, int setId);

  int freeParkingPot = 0;

 private:
  std::vector<Space> spaces;
};

#endif
