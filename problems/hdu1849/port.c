/* HDU 1849, tokens on a strip: a token on cell c is a Nim pile of c stones. */

#include <stdio.h>

/* The next number of the input, or EOF. */
static int read_number(void);

int main(void) {
    int count;
    while ((count = read_number()) > 0) {
        int nim_sum = 0;
        while (count-- > 0) nim_sum ^= read_number();
        puts(nim_sum == 0 ? "Grass Win!" : "Rabbit Win!");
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
