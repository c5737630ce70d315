/* Takes a product to be no wider than its factors, but it may have 16 bits. */
#include <stdio.h>

#include "nim_product.h"

int main(void) {
    int cases, n, x, y;
    for (scanf("%d", &cases); cases--;) {
        int sum = 0;
        for (scanf("%d", &n); n--;) scanf("%d %d", &x, &y), sum ^= product(x, y, 16) & 16383;
        puts(sum ? "Have a try, lxhgww." : "Don't waste your time.");
    }
}
