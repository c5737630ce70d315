/* POJ 1740, discard and share: lost exactly when the non-empty piles fall into equal pairs. */

#include <stdio.h>

/* The statement allows 10. */
enum { MAX_PILES = 1000 };

/* The next number of the input, or EOF. */
static int read_number(void);

/* Whether each size of non-empty pile occurs an even number of times. */
static int piles_pair_up(const int *piles, int count) {
    int pile, other;
    for (pile = 0; pile < count; pile++) {
        int equals = 0;
        for (other = 0; other < count; other++) equals += piles[other] == piles[pile];
        if (piles[pile] > 0 && equals % 2 == 1) return 0;
    }
    return 1;
}

int main(void) {
    static int piles[MAX_PILES];
    int count, index;
    while ((count = read_number()) > 0) {
        for (index = 0; index < count; index++) piles[index] = read_number();
        puts(piles_pair_up(piles, count) ? "0" : "1");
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
