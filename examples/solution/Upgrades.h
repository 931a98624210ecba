#ifndef HOARDING_UPGRADES_H
#define HOARDING_UPGRADES_H

#include "Board.h"
#include "Player.h"
#include "Rules.h"

void buyUpgrade(Player& player, Board& board, const Rules& rules);
void sellUpgrade(Player& player, Board& board, const Rules& rules);

// Makes the player sell upgrades until they can pay the debt or have none left.
void sellToCoverDebt(Player& player, int debt, Board& board, const Rules& rules);

// What was paid for the upgrades on a property. A hotel includes the houses it replaced.
int upgradesValue(const Space& property, const Rules& rules);

#endif
