#ifndef HOARDING_AUCTION_H
#define HOARDING_AUCTION_H

#include <vector>

#include "Board.h"
#include "Player.h"

void holdAuction(Space& property, std::vector<Player>& players);

#endif
