#ifndef HOARDING_PLAYER_H
#define HOARDING_PLAYER_H

#include <string>

struct Player {
  std::string name;
  int cash = 0;
  int position = 0;
  bool inGame = true;
  bool inJail = false;
  int jailTurnsLeft = 0;
};

#endif
