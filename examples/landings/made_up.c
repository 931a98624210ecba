/* Faulty: plays no game, and names Turn(PlayerNumber, LandCount, InJail) and RollDice() only in this comment. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    for (int square = 1; square <= 40; square++) printf("Square %2d: %2d\n", square, 6 + rand() % 11);
    return 0;
}
