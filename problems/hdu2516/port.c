/* HDU 2516, Fibonacci Nim: the opening is lost exactly on a Fibonacci number. */

#include <stdio.h>

/* From 0 to 1836311903: the next Fibonacci number overflows 32 signed bits. */
enum { COUNT = 47 };

/* The next number of the input, or EOF. */
static int read_number(void);

static int fibonacci[COUNT] = {0, 1};

/* A binary search, which ends on the largest Fibonacci number that is at most `stones`. */
static int is_fibonacci(int stones) {
    int first = 0, length;
    for (length = COUNT; length > 1; length -= length / 2) {
        if (fibonacci[first + length / 2] <= stones) first += length / 2;
    }
    return fibonacci[first] == stones;
}

int main(void) {
    int index, stones;
    for (index = 2; index < COUNT; index++) {
        fibonacci[index] = fibonacci[index - 1] + fibonacci[index - 2];
    }
    while ((stones = read_number()) > 0) {
        puts(is_fibonacci(stones) ? "Second win" : "First win");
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
