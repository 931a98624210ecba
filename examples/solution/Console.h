#ifndef HOARDING_CONSOLE_H
#define HOARDING_CONSOLE_H

#include <string>
#include <vector>

#include "Board.h"
#include "Player.h"

// Each of these prints the prompt and reads one answer. They throw if the input has ended.
std::string askWord(const std::string& prompt);
int askNumber(const std::string& prompt);
bool askYesOrNo(const std::string& prompt);

void displayBoard(Board& board, const std::vector<Player>& players);

#endif
