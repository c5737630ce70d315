/* UVa 1378, bean splitting: each stone is a game of its own, and a move wins if it brings the xor
 * of their values to 0. */

#include <stdio.h>

/* The statement allows 23 piles. In a row of 64, every value is below 128. */
enum { MAX_PILES = 64, VALUES = 128 };

/* The next number of the input, or EOF. */
static int read_number(void);

/* The value of a bean, by its distance from the last pile. */
static int value_at[MAX_PILES];
/* The inverse of `value_at`. A value that no bean has is placed beyond every row. */
static int distance_worth[VALUES];

static void tabulate(void) {
    int distance, farther, nearer, mex;
    for (mex = 0; mex < VALUES; mex++) distance_worth[mex] = MAX_PILES;
    for (distance = 0; distance < MAX_PILES; distance++) {
        char present[VALUES] = {0};
        for (farther = 0; farther < distance; farther++) {
            for (nearer = 0; nearer <= farther; nearer++) {
                present[value_at[farther] ^ value_at[nearer]] = 1;
            }
        }
        mex = 0;
        while (present[mex]) mex++;
        value_at[distance] = mex;
        distance_worth[mex] = distance;
    }
}

/* The value of a row. Two beans in one pile cancel. */
static int grundy(const int *piles, int last) {
    int nim_sum = 0, pile;
    for (pile = 0; pile <= last; pile++) nim_sum ^= (piles[pile] & 1) * value_at[last - pile];
    return nim_sum;
}

struct BeanMove {
    int source, first, second;
};

/* The lexicographically least winning move, or three -1s: two piles fix the third one's value. */
static struct BeanMove first_winning_move(const int *piles, int last) {
    struct BeanMove move = {-1, -1, -1};
    int total = grundy(piles, last), source, farther;
    for (source = 0; total != 0 && source < last; source++) {
        int without_bean = total ^ value_at[last - source];
        if (piles[source] == 0) continue;
        for (farther = last - source - 1; farther >= 0; farther--) {
            int nearer = distance_worth[without_bean ^ value_at[farther]];
            if (nearer <= farther) {
                move.source = source;
                move.first = last - farther;
                move.second = last - nearer;
                return move;
            }
        }
    }
    return move;
}

int main(void) {
    int piles[MAX_PILES], number = 0, count, pile;
    tabulate();
    while ((count = read_number()) > 0) {
        struct BeanMove move;
        for (pile = 0; pile < count; pile++) piles[pile] = read_number();
        move = first_winning_move(piles, count - 1);
        printf("Game %d: %d %d %d\n", ++number, move.source, move.first, move.second);
    }
    return 0;
}

/* Skips whatever is not a digit. Reading in blocks is several times faster than scanf. */
static int read_number(void) {
    static char block[1 << 16];
    static const char *at, *end;
    int number = EOF;
    for (;; at++) {
        if (at == end) {
            at = block;
            end = block + fread(block, 1, sizeof block, stdin);
            if (at == end) return number;
        }
        if (*at >= '0' && *at <= '9') number = (number == EOF ? 0 : 10 * number) + (*at - '0');
        else if (number != EOF) return number;
    }
}
