// The part of Game that carries out what each kind of space does.

#include <iostream>

#include "Auction.h"
#include "Console.h"
#include "Game.h"
#include "Upgrades.h"

void Game::landOn(Space& space, Player& player) {
  switch (space.type) {
    case SpaceType::Go:
      // One salary was already paid for reaching Go.
      player.cash += (rules.goMultiplier - 1) * board.salary();
      break;
    case SpaceType::Property:
      if (space.owner == nullptr) {
        offerProperty(space, player);
      } else if (space.owner == &player) {
        std::cout << player.name << ", you landed on " << space.name << " which you already own" << std::endl;
      } else {
        chargeRent(space, player);
      }
      break;
    case SpaceType::Pay:
      if (payBank(player, space.amount)) {
        std::cout << player.name << " paid the bank $" << space.amount << " for landing on " << space.name
                  << std::endl;
      } else {
        std::cout << player.name << " went bankrupt by landing on " << space.name << std::endl;
      }
      break;
    case SpaceType::FreeParking:
      if (board.freeParkingPot > 0) {
        std::cout << player.name << " got $" << board.freeParkingPot << " for landing on " << space.name
                  << std::endl;
        player.cash += board.freeParkingPot;
        board.freeParkingPot = 0;
      }
      break;
    case SpaceType::Jail:
      break;
    case SpaceType::GoToJail: {
      const Space& jail = board.at(space.jailNumber);
      player.position = space.jailNumber;
      player.inJail = true;
      player.jailTurnsLeft = jail.jailTurns;
      std::cout << player.name << ", you were sent to " << jail.name << " for " << jail.jailTurns << " turns"
                << std::endl;
      break;
    }
  }
}

void Game::offerProperty(Space& property, Player& player) {
  if (player.cash >= property.cost) {
    std::cout << "Would you like to buy " << property.name << " for $" << property.cost << "?" << std::endl;
    std::cout << "Rent on " << property.name << " is $" << property.rent << std::endl;
    if (askYesOrNo("Enter y for yes or n for no: ")) {
      player.cash -= property.cost;
      property.owner = &player;
      std::cout << player.name << " bought " << property.name << " for $" << property.cost << std::endl;
      return;
    }
  } else {
    std::cout << player.name << ", you don't have enough money to afford " << property.name << ". "
              << property.name << " costs $" << property.cost << " but you only have $" << player.cash
              << std::endl;
  }
  if (rules.auctionProperties) {
    holdAuction(property, players);
  }
}

int Game::rentFor(const Space& property) {
  if (property.hasHotel) {
    return property.rentWithHotel;
  }
  if (property.houses > 0) {
    return property.rentWithHouse * (1 << (property.houses - 1));
  }
  if (board.ownsWholeSet(*property.owner, property.setId)) {
    return property.rent * rules.setMultiplier;
  }
  return property.rent;
}

void Game::chargeRent(Space& property, Player& player) {
  Player& owner = *property.owner;
  int rent = rentFor(property);
  sellToCoverDebt(player, rent, board, rules);

  if (player.cash >= rent) {
    player.cash -= rent;
    owner.cash += rent;
    std::cout << player.name << " paid " << owner.name << " $" << rent << " for landing on " << property.name
              << std::endl;
    return;
  }

  std::cout << player.name << " went bankrupt to " << owner.name << " for landing on " << property.name
            << std::endl;
  owner.cash += player.cash;
  player.cash = 0;
  for (Space* lost : board.propertiesOf(player)) {
    lost->owner = &owner;
  }
  removeFromGame(player);
}

// Returns whether the player could pay it all. One who could not is out of the game.
bool Game::payBank(Player& player, int amount) {
  sellToCoverDebt(player, amount, board, rules);
  int paid = player.cash < amount ? player.cash : amount;
  player.cash -= paid;
  if (rules.moneyInFreeParking) {
    board.freeParkingPot += paid;
  }
  if (paid < amount) {
    removeFromGame(player);
  }
  return player.inGame;
}

void Game::serveJailTime(Player& player) {
  int fee = board.at(player.position).amount;
  if (player.jailTurnsLeft == 0) {
    player.inJail = false;
    if (payBank(player, fee)) {
      std::cout << player.name << ", you had to pay $" << fee << " to get out of jail" << std::endl;
    } else {
      std::cout << player.name << " went bankrupt when paying to leave jail" << std::endl;
    }
    return;
  }

  std::cout << player.name << " you are in jail for " << player.jailTurnsLeft << " turns." << std::endl;
  player.jailTurnsLeft--;
  if (player.cash >= fee) {
    std::cout << "Would you like to pay $" << fee << " to leave jail early?" << std::endl;
    if (askYesOrNo("y for yes and n for no: ")) {
      payBank(player, fee);
      player.inJail = false;
    }
  }
}
