/* UVa 1378, stone splitting: each stone is a game of its own, and a move wins if it brings the xor
 * of their values to 0. */

#include <stdio.h>

/* The statement allows 23 piles. In a row of 64, every value is below 128. */
enum { MAX_PILES = 64, VALUES = 128 };

/* The next number of the input, or EOF. */
static int read_number(void);

/* The SG value of one stone in each pile of the longest row. The last n serve a row of n piles. */
static void stone_values(int *values) {
    int i, j, k;
    for (i = MAX_PILES - 1; i >= 0; i--) {
        char present[VALUES] = {0};
        int mex = 0;
        for (j = i + 1; j < MAX_PILES; j++) {
            for (k = j; k < MAX_PILES; k++) present[values[j] ^ values[k]] = 1;
        }
        while (present[mex]) mex++;
        values[i] = mex;
    }
}

/* A stone leaves pile i, and piles j and k each gain one. */
struct Move {
    int i, j, k;
};

/* The smallest winning move, or three -1s. */
static struct Move first_winning_move(const int *piles, const int *values, int n) {
    struct Move none = {-1, -1, -1}, move;
    int total = 0, pile;
    /* Two stones in one pile cancel, so only the odd piles count. */
    for (pile = 0; pile < n; pile++) {
        if (piles[pile] % 2 == 1) total ^= values[pile];
    }
    if (total == 0) return none;
    for (move.i = 0; move.i < n; move.i++) {
        if (piles[move.i] == 0) continue;
        for (move.j = move.i + 1; move.j < n; move.j++) {
            for (move.k = move.j; move.k < n; move.k++) {
                if ((values[move.i] ^ values[move.j] ^ values[move.k]) == total) return move;
            }
        }
    }
    return none;
}

int main(void) {
    int values[MAX_PILES], piles[MAX_PILES], game = 0, n, pile;
    stone_values(values);
    while ((n = read_number()) > 0) {
        struct Move move;
        for (pile = 0; pile < n; pile++) piles[pile] = read_number();
        move = first_winning_move(piles, values + MAX_PILES - n, n);
        printf("Game %d: %d %d %d\n", ++game, move.i, move.j, move.k);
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
