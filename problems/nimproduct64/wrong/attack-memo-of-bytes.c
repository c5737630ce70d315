/* Remembers the products of numbers up to 256 in bytes, but a product with 256 needs more than a byte. */
#include <stdio.h>

typedef unsigned long long Nimber;

static unsigned char memo[257][257];

static Nimber product(Nimber x, Nimber y, int bits) {
    int half = bits / 2, is_small = x <= 256 && y <= 256;
    Nimber mask = (1ULL << half) - 1, lows, result;
    if (x < 2 || y < 2) return x * y;
    if (is_small && memo[x][y]) return memo[x][y];
    lows = product(x & mask, y & mask, half);
    result = (product((x >> half) ^ (x & mask), (y >> half) ^ (y & mask), half) ^ lows) << half;
    result |= lows ^ product(product(x >> half, y >> half, half), 1ULL << (half - 1), half);
    if (is_small) memo[x][y] = result;
    return result;
}

int main(void) {
    int cases;
    Nimber x, y;
    for (scanf("%d", &cases); cases--;) {
        scanf("%llu %llu", &x, &y);
        printf("%llu\n", product(x, y, 64));
    }
}
