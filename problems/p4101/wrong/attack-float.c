/* Rounds up in a float, which holds only about seven digits. */
#include <stdio.h>

int main(void) {
    int cases, n, m;
    for (scanf("%d", &cases); cases--;) {
        scanf("%d %d", &n, &m);
        float quotient = (float)n / m;
        int piles = (int)quotient + (quotient > (int)quotient);
        puts((n - piles) % 2 ? "0" : "1");
    }
}
