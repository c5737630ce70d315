/* HDU 1846, Bash's game: a pile is lost exactly when max_take + 1 divides it. */

#include <stdio.h>

/* The next number of the input, or EOF. */
static int read_number(void);

static int loses(int stones, int max_take) {
    return stones % (max_take + 1) == 0;
}

int main(void) {
    int cases = read_number(), stones, max_take;
    while (cases-- > 0 && (stones = read_number()) != EOF && (max_take = read_number()) != EOF) {
        puts(loses(stones, max_take) ? "second" : "first");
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
