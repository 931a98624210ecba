#include "Auction.h"

#include <iostream>

#include "Console.h"

namespace {

int askForBid(const Player& bidder, const Space& property, const Player* leader, int highBid) {
  if (leader == nullptr) {
    std::cout << "No one has bid on " << property.name << " [$" << property.cost << "] yet" << std::endl;
  } else {
    std::cout << "The current bid for " << property.name << " [$" << property.cost << "] is $" << highBid
              << " by " << leader->name << std::endl;
  }
  std::cout << bidder.name << ", enter a bid of at least " << highBid + 1
            << " to bid on the property or a value less that that to leave the auction" << std::endl;
  return askNumber("Your bid: ");
}

}  // namespace

void holdAuction(Space& property, std::vector<Player>& players) {
  std::cout << "Starting the auction for " << property.name << std::endl;

  std::vector<Player*> bidders;
  for (Player& player : players) {
    if (player.inGame) {
      bidders.push_back(&player);
    }
  }

  Player* leader = nullptr;
  int highBid = 0;
  while (bidders.size() > 1) {
    auto next = bidders.begin();
    while (next != bidders.end()) {
      if (leader != nullptr && bidders.size() == 1) {
        break;
      }
      Player* bidder = *next;
      bool canBid = bidder->cash >= highBid + 1;
      int bid = canBid ? askForBid(*bidder, property, leader, highBid) : 0;
      if (bid > highBid) {
        leader = bidder;
        highBid = bid;
        ++next;
      } else {
        next = bidders.erase(next);
      }
    }
  }

  if (leader == nullptr) {
    std::cout << "No one decided to purchase " << property.name << std::endl;
    return;
  }
  std::cout << leader->name << " won " << property.name << " for $" << highBid << std::endl;
  leader->cash -= highBid;
  property.owner = leader;
}
