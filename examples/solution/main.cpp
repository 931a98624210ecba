#include <exception>
#include <iostream>

#include "Game.h"

int main(int argc, char* argv[]) {
  if (argc != 4) {
    std::cerr << "Usage: " << argv[0] << " RULES BOARD RANDOM" << std::endl;
    return 1;
  }
  try {
    Game game(argv[1], argv[2], argv[3]);
    game.play();
  } catch (const std::exception& error) {
    std::cerr << error.what() << std::endl;
    return 1;
  }
  return 0;
}
