/* HDU 3404, turning corners: each light is a game of its own, worth the nim product of x and y.
 * A product of 16-bit numbers is four look-ups in a table that is built once. */

#include <stdio.h>

/* The next number of the input, or EOF. */
static int read_number(void);

/* The nim products of all pairs of bytes. */
static unsigned char products[256][256];

/* Multiplies numbers of 2 * half bits, given the products of numbers of `half` bits.
 * With F = 2^half, a number is high * F + low, and F * F = F + F/2, all in nim arithmetic. */
static int product_by_halves(int x, int y, int half) {
    int mask = (1 << half) - 1;
    int x_high = x >> half & mask, x_low = x & mask;
    int y_high = y >> half & mask, y_low = y & mask;
    int lows = products[x_low][y_low];
    int highs = products[x_high][y_high];
    int all_four = products[x_high ^ x_low][y_high ^ y_low];
    return ((all_four ^ lows) << half) | (lows ^ products[highs][1 << (half - 1)]);
}

static void tabulate_products(void) {
    int half, x, y;
    products[1][1] = 1;
    for (half = 1; half <= 4; half *= 2) {
        int size = 1 << (2 * half);
        for (x = 0; x < size; x++) {
            for (y = 0; y < size; y++) {
                products[x][y] = (unsigned char)product_by_halves(x, y, half);
            }
        }
    }
}

int main(void) {
    int cases = read_number(), count;
    tabulate_products();
    while (cases-- > 0 && (count = read_number()) != EOF) {
        int grundy = 0;
        /* A light that is listed twice cancels itself. */
        while (count-- > 0) {
            int x = read_number();
            int y = read_number();
            grundy ^= product_by_halves(x, y, 8);
        }
        puts(grundy == 0 ? "Don't waste your time." : "Have a try, lxhgww.");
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
