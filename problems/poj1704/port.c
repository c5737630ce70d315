/* POJ 1704, sliding tokens: staircase Nim on the gaps, with the rightmost gap as step 1. */

#include <stdio.h>
#include <string.h>

/* The statement allows 1000. */
enum { MAX_TOKENS = 10000 };

/* The next number of the input, or EOF. */
static int read_number(void);

/* Sorts numbers below 2^16 by their low bytes and then by their high ones. qsort is far slower. */
static void sort(int *cells, int count) {
    static int copy[MAX_TOKENS];
    int shift, byte, index;
    for (shift = 0; shift <= 8; shift += 8) {
        int ends[256] = {0};
        memcpy(copy, cells, count * sizeof *cells);
        for (index = 0; index < count; index++) ends[copy[index] >> shift & 255]++;
        for (byte = 1; byte < 256; byte++) ends[byte] += ends[byte - 1];
        while (index-- > 0) cells[--ends[copy[index] >> shift & 255]] = copy[index];
    }
}

/* The value of tokens on increasing cells[1..count]. cells[0] is the wall at cell 0. */
static int grundy(const int *cells, int count) {
    int nim_sum = 0, token;
    for (token = count; token > 0; token -= 2) nim_sum ^= cells[token] - cells[token - 1] - 1;
    return nim_sum;
}

int main(void) {
    static int cells[MAX_TOKENS + 1];
    int cases = read_number(), count, token;
    while (cases-- > 0 && (count = read_number()) != EOF) {
        for (token = 1; token <= count; token++) cells[token] = read_number();
        sort(cells + 1, count);
        puts(grundy(cells, count) == 0 ? "Bob will win" : "Georgia will win");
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
