// Monopoly landing counts: 100 rounds of 4 players.
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <vector>

const int SQUARES = 40, JAIL = 11, GO_TO_JAIL = 31, ROUNDS = 100, PLAYERS = 4;

std::vector<int> PlayerPos(PLAYERS, 1);

// InJail holds the number of a player's next try, or 0. Returns 1 if the turn goes on.
int RollDice(int player, int &doubles, std::vector<int> &LandCount, std::vector<int> &InJail) {
    int first = std::rand() % 6 + 1, second = std::rand() % 6 + 1;
    bool again = first == second;
    if (InJail[player]) {
        if (first != second && InJail[player]++ < 3) return 0;
        InJail[player] = 0;
        again = false;
    }
    bool jailed = again && ++doubles == 3;
    if (!jailed) {
        PlayerPos[player] = (PlayerPos[player] + first + second - 1) % SQUARES + 1;
        LandCount[PlayerPos[player]]++;
    }
    if (jailed || PlayerPos[player] == GO_TO_JAIL) {
        PlayerPos[player] = JAIL;
        InJail[player] = 1;
        return 0;
    }
    return again;
}

void Turn(int PlayerNumber, std::vector<int> &LandCount, std::vector<int> &InJail) {
    int doubles = 0;
    while (RollDice(PlayerNumber, doubles, LandCount, InJail)) {
    }
}

int main() {
    std::srand(std::time(nullptr));
    std::vector<int> LandCount(SQUARES + 1), InJail(PLAYERS);
    for (int round = 0; round < ROUNDS; round++)
        for (int player = 0; player < PLAYERS; player++) Turn(player, LandCount, InJail);

    for (int first = 1; first <= SQUARES; first += 10) {
        std::cout << "Square";
        for (int square = first; square < first + 10; square++) std::cout << std::setw(4) << square;
        std::cout << "\nLanded";
        for (int square = first; square < first + 10; square++) std::cout << std::setw(4) << LandCount[square];
        std::cout << "\n\n";
    }
}
