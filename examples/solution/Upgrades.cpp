#include "Upgrades.h"

#include <iostream>

#include "Console.h"

namespace {

struct Offer {
  Space* property;
  int price;
};

// A hotel is one level above the most houses that a property can have.
int level(const Space& property, const Rules& rules) {
  return property.hasHotel ? rules.housesBeforeHotel + 1 : property.houses;
}

bool hasFewestUpgrades(const Space& property, Board& board, const Rules& rules) {
  for (const Space* other : board.propertiesInSet(property.setId)) {
    if (level(*other, rules) < level(property, rules)) {
      return false;
    }
  }
  return true;
}

bool hasMostUpgrades(const Space& property, Board& board, const Rules& rules) {
  for (const Space* other : board.propertiesInSet(property.setId)) {
    if (level(*other, rules) > level(property, rules)) {
      return false;
    }
  }
  return true;
}

bool isReadyForHotel(const Space& property, const Rules& rules) {
  return property.houses == rules.housesBeforeHotel;
}

int upgradePrice(const Space& property, const Rules& rules) {
  return isReadyForHotel(property, rules) ? property.hotelCost : property.houseCost;
}

int refund(const Space& property) {
  return (property.hasHotel ? property.hotelCost : property.houseCost) / 2;
}

std::vector<Offer> upgradesToBuy(const Player& player, Board& board, const Rules& rules) {
  std::vector<Offer> offers;
  for (Space* property : board.propertiesOf(player)) {
    int price = upgradePrice(*property, rules);
    bool ownsSet = board.ownsWholeSet(player, property->setId);
    bool canAfford = player.cash >= price;
    bool staysEven = !rules.buildEvenly || hasFewestUpgrades(*property, board, rules);
    if (ownsSet && canAfford && staysEven && !property->hasHotel) {
      offers.push_back({property, price});
    }
  }
  return offers;
}

std::vector<Offer> upgradesToSell(const Player& player, Board& board, const Rules& rules) {
  std::vector<Offer> offers;
  for (Space* property : board.propertiesOf(player)) {
    bool staysEven = !rules.buildEvenly || hasMostUpgrades(*property, board, rules);
    if (property->isUpgraded() && staysEven) {
      offers.push_back({property, refund(*property)});
    }
  }
  return offers;
}

Offer chooseOffer(const std::vector<Offer>& offers) {
  std::size_t width = 0;
  for (const Offer& offer : offers) {
    std::size_t digits = std::to_string(offer.price).size();
    if (digits > width) {
      width = digits;
    }
  }
  for (std::size_t i = 0; i < offers.size(); i++) {
    std::cout << i << ". " << offers[i].property->name << " [$";
    std::cout.width(width);
    std::cout << offers[i].price << "]" << std::endl;
  }
  return offers.at(askNumber("Your choice: "));
}

void sellOneOf(const std::vector<Offer>& offers, Player& player, const Rules& rules) {
  Space* property = chooseOffer(offers).property;
  player.cash += refund(*property);
  if (property->hasHotel) {
    property->hasHotel = false;
    property->houses = rules.housesBeforeHotel;
  } else {
    property->houses--;
  }
}

}  // namespace

void buyUpgrade(Player& player, Board& board, const Rules& rules) {
  std::vector<Offer> offers = upgradesToBuy(player, board, rules);
  if (offers.empty()) {
    std::cout << "You don't have any properties that you can upgrade" << std::endl;
    return;
  }
  std::cout << "Which property do you want to upgrade?" << std::endl;
  Offer chosen = chooseOffer(offers);
  player.cash -= chosen.price;
  if (isReadyForHotel(*chosen.property, rules)) {
    chosen.property->houses = 0;
    chosen.property->hasHotel = true;
  } else {
    chosen.property->houses++;
  }
}

void sellUpgrade(Player& player, Board& board, const Rules& rules) {
  std::vector<Offer> offers = upgradesToSell(player, board, rules);
  if (offers.empty()) {
    std::cout << "You have no upgrades to sell." << std::endl;
    return;
  }
  std::cout << "Which property do you want to sell?" << std::endl;
  sellOneOf(offers, player, rules);
}

void sellToCoverDebt(Player& player, int debt, Board& board, const Rules& rules) {
  while (player.cash < debt) {
    std::vector<Offer> forSale = upgradesToSell(player, board, rules);
    if (forSale.empty()) {
      break;
    }
    std::cout << "You have $" << player.cash << " but you owe $" << debt << std::endl;
    std::cout << "Pick an upgrade to sell to make up the difference" << std::endl;
    sellOneOf(forSale, player, rules);
  }
}

int upgradesValue(const Space& property, const Rules& rules) {
  if (property.hasHotel) {
    return rules.housesBeforeHotel * property.houseCost + property.hotelCost;
  }
  return property.houses * property.houseCost;
}
