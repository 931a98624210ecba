#ifndef HOARDING_RULES_H
#define HOARDING_RULES_H

#include <string>

struct Rules {
  static const int NO_TURN_LIMIT = -1;

  explicit Rules(const std::string& fileName);

  int startingCash;
  int turnLimit;
  int playersLeftToEnd;
  int setMultiplier;
  int housesBeforeHotel;
  bool buildEvenly;
  bool moneyInFreeParking;
  bool auctionProperties;
  int goMultiplier;
  int maxRerolls;
};

#endif
