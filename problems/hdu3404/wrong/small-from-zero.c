/* Subtracts 1 from each coordinate. */
#include <stdio.h>

/* The nim product of two numbers of `bits` bits. It is right. */
int product(int x, int y, int bits) {
    if (x < 2 || y < 2) return x * y;
    int half = bits / 2, mask = (1 << half) - 1;
    int high = product(x >> half, y >> half, half), low = product(x & mask, y & mask, half);
    int both = product(x >> half ^ x & mask, y >> half ^ y & mask, half);
    return (both ^ low) << half ^ low ^ product(high, 1 << (half - 1), half);
}

int main(void) {
    int cases, n, x, y;
    for (scanf("%d", &cases); cases--;) {
        int sum = 0;
        for (scanf("%d", &n); n--;) scanf("%d %d", &x, &y), sum ^= product(x - 1, y - 1, 16);
        puts(sum ? "Have a try, lxhgww." : "Don't waste your time.");
    }
}
