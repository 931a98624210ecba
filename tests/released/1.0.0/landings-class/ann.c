/* Faulty: going to jail is counted as landing on square 11. */
#include <stdio.h>
#include <stdlib.h>

static int position[4];

static int Imprison(int p, int counts[], int tries[]) {
    position[p] = 10;
    tries[p] = 3;
    counts[10]++; /* the mistake */
    return 0;
}

static int RollDice(int p, int roll, int counts[], int tries[]) {
    int a = 1 + rand() % 6, b = 1 + rand() % 6, held = tries[p];
    if (held && a != b && --tries[p]) return 0;
    tries[p] = 0;
    if (a == b && roll == 3) return Imprison(p, counts, tries);
    position[p] = (position[p] + a + b) % 40;
    counts[position[p]]++;
    return position[p] == 30 ? Imprison(p, counts, tries) : a == b && !held;
}

static void Turn(int PlayerNumber, int LandCount[], int InJail[]) {
    for (int roll = 1; RollDice(PlayerNumber, roll, LandCount, InJail); roll++) continue;
}

int main(void) {
    int counts[40] = {0}, tries[4] = {0};
    for (int turn = 0; turn < 400; turn++) Turn(turn % 4, counts, tries);
    puts("Square  Count");
    for (int i = 0; i < 40; i++) printf("%6d %6d\n", i + 1, counts[i]);
    return 0;
}
