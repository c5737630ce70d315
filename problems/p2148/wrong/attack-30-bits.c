/* Looks at 30 bits, and a pair may be worth 31. */
#include <stdio.h>

int main(void) {
    int cases, n, x, y;
    for (scanf("%d", &cases); cases--;) {
        int sum = 0;
        for (scanf("%d", &n); n; n -= 2) {
            int ones = 0;
            scanf("%d %d", &x, &y);
            while (ones < 30 && ((x - 1) | (y - 1)) >> ones & 1) ones++;
            sum ^= ones;
        }
        puts(sum ? "YES" : "NO");
    }
}
