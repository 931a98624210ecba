// A landings program whose generator, reading, habits and mistakes are the words in $VARIANT, so that one build
// serves every benchmark and test. With two arguments, SEED and N, it writes N tables as raw 16-bit numbers.
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <random>
#include <string>

static bool has(const char *word) {
    static const std::string words = std::string(" ") + (getenv("VARIANT") ? getenv("VARIANT") : "") + " ";
    return words.find(std::string(" ") + word + " ") != std::string::npos;
}
#define IS(word) ([] { static const bool chosen = has(word); return chosen; }())

static std::mt19937 twister;
static std::mt19937_64 wide;
static std::default_random_engine plain;
static std::ranlux24_base other;
static int PlayerPos[8];

static int below(int n) {
    std::uniform_int_distribution<int> pick(0, n - 1);
    if (IS("mt19937") || IS("unseeded")) return pick(twister);
    if (IS("mt19937_64")) return pick(wide);
    if (IS("minstd")) return pick(plain);
    if (IS("real")) return int(std::uniform_real_distribution<double>(0, n)(twister));
    if (IS("ranlux") || IS("ranlux-unseeded")) return pick(other);
    if (IS("fresh-engine")) {
        std::mt19937 fresh(std::random_device{}());
        return pick(fresh);
    }
    if (IS("device")) {
        static std::random_device device;
        return pick(device);
    }
    if (IS("urandom")) {
        static FILE *file = fopen("/dev/urandom", "rb");
        unsigned word;
        return fread(&word, sizeof word, 1, file) ? word % n : 0;
    }
    if (IS("random")) return random() % n;
    if (IS("drand48")) return int(drand48() * n);
    if (IS("scaled")) return int(rand() / (RAND_MAX + 1.0) * n);
    if (IS("discards")) rand();
    return rand() % n;
}

static int Imprison(int p, int counts[], int tries[]) {
    PlayerPos[p] = 10;
    tries[p] = IS("leaves-jail-at-once") ? 0 : 1;
    counts[10] += IS("jail-counted");
    return 0;
}

static int RollDice(int p, int &doubles, int counts[], int tries[]) {
    if (IS("reseeds")) srand(time(nullptr));
    if (IS("reseeds-finely")) srand(std::chrono::steady_clock::now().time_since_epoch().count());
    int sum;
    bool pair = false;
    if (IS("one-roll-for-two-dice")) {
        sum = 2 + below(11);
    } else {
        int a = below(6), b = below(6);
        sum = a + b + (IS("dice-0-to-5") ? 0 : 2);
        pair = a == b;
    }
    if (IS("traces")) printf("Player %d rolls %d from square %d\n", p + 1, sum, PlayerPos[p] + 1);
    bool again = pair && !IS("no-reroll");
    if (IS("free-third-try") && tries[p] == 3) tries[p] = 0;
    if (tries[p]) {
        if (!pair && (tries[p]++ < 3 || IS("leaves-jail-only-on-double"))) return 0;
        tries[p] = 0;
        if (!pair && IS("stays")) return 0;
        again = again && IS("again");
    }
    bool third = pair && ++doubles == 3 && !IS("no-jail-on-third-double");
    if (third && !IS("third-double-counted")) return Imprison(p, counts, tries);
    int at = PlayerPos[p] = (PlayerPos[p] + sum) % 40;
    bool skipped = (at == 30 && IS("31-not-counted")) || (at == 20 && IS("parking-not-counted"));
    counts[(at + IS("squares-off-by-one")) % 40] += !skipped;
    if (at == 7 && IS("chance-to-go")) PlayerPos[p] = 0;
    if (third || (at == 30 && !IS("go-to-jail-ignored"))) return Imprison(p, counts, tries);
    return again;
}

static void Turn(int PlayerNumber, int LandCount[], int InJail[]) {
    int doubles = 0;
    if (IS("forgets-position")) PlayerPos[PlayerNumber] = 0;
    while (RollDice(PlayerNumber, doubles, LandCount, InJail)) continue;
}

static void play(int counts[], int rounds) {
    int tries[8] = {0};
    for (int &position : PlayerPos) position = 0;
    for (int round = 0; round < rounds; round++)
        for (int p = 0; p < (IS("3-players") ? 3 : 4); p++) Turn(p, counts, tries);
    for (int i = 0; i < 40; i++) {
        if (IS("uniform")) counts[i] = 30;
        if (IS("made-up")) counts[i] = 6 + below(11);
        if (IS("ignores-dice")) counts[i] = 6 + i * i % 11;
    }
}

static void seed(unsigned long clock, unsigned device) {
    srand(clock);
    plain.seed(std::chrono::system_clock::now().time_since_epoch().count());
    wide.seed(device);
    if (!IS("unseeded")) twister.seed(device);
    if (!IS("ranlux-unseeded")) other.seed(device);
}

int main(int argc, char **argv) {
    int rounds = IS("99-rounds") ? 99 : IS("101-rounds") ? 101 : IS("1000-rounds") ? 1000 : 100;
    if (getenv("VARIANT") && strstr(getenv("VARIANT"), "rounds=")) rounds = atoi(strstr(getenv("VARIANT"), "rounds=") + 7);
    if (argc == 3) {
        seed(atol(argv[1]), atol(argv[1]));
        for (long left = atol(argv[2]); left > 0; left--) {
            int counts[40] = {0};
            play(counts, rounds);
            for (uint16_t count : counts) fwrite(&count, sizeof count, 1, stdout);
        }
        return 0;
    }
    if (IS("asks")) {
        printf("How many rounds? ");
        if (scanf("%d", &rounds) != 1) return 1;
    }
    bool engine = IS("mt19937") || IS("mt19937_64") || IS("real") || IS("ranlux");
    seed(IS("minstd") ? 0 : time(nullptr), engine ? std::random_device{}() : 0);
    int counts[40] = {0};
    play(counts, rounds);
    for (int i = 0; i < 40; i++) {
        if (!IS("no-labels")) printf("%2d ", i + !IS("labels-from-0"));
        if (!IS("no-table")) printf("%3d%s", counts[i], i % 4 == 3 ? "\n" : "   ");
    }
    if (IS("waits")) while (getchar() != '\n') continue;
    fflush(stdout);
    if (IS("crashes")) abort();
    while (IS("floods")) puts("Press a key to go on");
}
