/* HDU 3032, Lasker's Nim: as in Nim, but the heaps 4k + 3 and 4k + 4 exchange their SG values. */

#include <stdio.h>

/* The next number of the input, or EOF. */
static int read_number(void);

/* The SG value of a heap that is not empty. It can be 2^31, which does not fit in an int. */
static unsigned heap_value(unsigned heap) {
    switch (heap % 4) {
    case 3: return heap + 1;
    case 0: return heap - 1;
    default: return heap;
    }
}

int main(void) {
    int cases, n;
    for (cases = read_number(); cases > 0; cases--) {
        /* The judge allows little memory, so each heap is used as soon as it is read. */
        unsigned total = 0;
        for (n = read_number(); n > 0; n--) total ^= heap_value(read_number());
        puts(total == 0 ? "Bob" : "Alice");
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
