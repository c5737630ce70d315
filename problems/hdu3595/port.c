/* HDU 3595, Euclid's game on every board at once (Every-SG): the first player wins exactly when
   the board that lasts longest lasts an odd number of turns. */

#include <stdio.h>

/* The next number of the input, or EOF. */
static int read_number(void);

/* How many turns a board lasts when its winner delays and its loser hurries. The number is odd
   exactly when the player to move wins the board. */
static int duration(int larger, int smaller) {
    int rest, has_choice;
    if (smaller == 0) return 0;
    rest = duration(smaller, larger % smaller);
    has_choice = larger >= 2 * smaller;
    /* Stop one step short of the remainder, so that the opponent must make that step. */
    if (has_choice && rest % 2 == 1) return rest + 2;
    return rest + 1;
}

int main(void) {
    int boards;
    while ((boards = read_number()) != EOF) {
        int longest = 0;
        while (boards-- > 0) {
            int p = read_number();
            int q = read_number();
            int turns = p > q ? duration(p, q) : duration(q, p);
            if (turns > longest) longest = turns;
        }
        puts(longest % 2 == 1 ? "MM" : "GG");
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
