/* HDU 6312, the divisor game: the starter always wins, by strategy stealing. If erasing 1 alone
 * loses, the reply that beats it erases 1 as well, so she could have opened with that. */

#include <stdio.h>

/* The next number of the input, or EOF. */
static int read_number(void);

int main(void) {
    while (read_number() != EOF) puts("Yes");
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
