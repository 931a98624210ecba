// Faulty: the player moves and is counted before the third double is noticed.
#include <array>
#include <iostream>
#include <random>

using Counts = std::array<int, 40>;
using PerPlayer = std::array<int, 4>;

std::mt19937 engine{std::random_device{}()};
PerPlayer where{};

bool RollDice(int who, int &streak, Counts &counts, PerPlayer &waiting) {
    std::uniform_int_distribution<int> die(1, 6);
    const int red = die(engine), white = die(engine);
    if (waiting[who] > 1 && red != white) {
        --waiting[who];
        return false;
    }
    const bool freed = waiting[who] > 0;
    where[who] = (where[who] + red + white) % 40;
    ++counts[where[who]];  // the mistake
    streak += red == white;
    const bool caught = streak == 3 || where[who] == 30;
    waiting[who] = caught ? 3 : 0;
    if (caught) where[who] = 10;
    return red == white && !freed && !caught;
}

void Turn(int PlayerNumber, Counts &LandCount, PerPlayer &InJail) {
    for (int streak = 0; RollDice(PlayerNumber, streak, LandCount, InJail);) continue;
}

int main() {
    Counts counts{};
    PerPlayer waiting{};
    for (int round = 1; round <= 100; ++round)
        for (int who : {0, 1, 2, 3}) Turn(who, counts, waiting);
    for (int i = 0; i < 40; ++i) std::cout << "Square " << i + 1 << ": " << counts[i] << (i % 4 == 3 ? "\n" : "\t");
}
