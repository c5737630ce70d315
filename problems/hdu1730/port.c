/* HDU 1730, Northcott's game: Nim on the gaps between the two pieces of each row, because a
 * retreat is answered by following it. */

#include <stdio.h>
#include <stdlib.h>

/* The next number of the input, or EOF. */
static int read_number(void);

/* Reads the columns of the two pieces in each row, and gives the SG value of the board. */
static int grundy(int rows) {
    int nim_sum = 0;
    while (rows-- > 0) {
        int mine = read_number();
        int theirs = read_number();
        nim_sum ^= abs(mine - theirs) - 1;
    }
    return nim_sum;
}

int main(void) {
    int rows;
    /* The second number is the width of the board, which does not matter. */
    while ((rows = read_number()) != EOF && read_number() != EOF) {
        puts(grundy(rows) == 0 ? "BAD LUCK!" : "I WIN!");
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
