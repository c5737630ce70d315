/* Subtracts 1 from each coordinate. */
#include <stdio.h>

#include "nim_product.h"

int main(void) {
    int cases, n, x, y;
    for (scanf("%d", &cases); cases--;) {
        int sum = 0;
        for (scanf("%d", &n); n--;) scanf("%d %d", &x, &y), sum ^= product(x - 1, y - 1, 16);
        puts(sum ? "Have a try, lxhgww." : "Don't waste your time.");
    }
}
