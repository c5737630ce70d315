/* Applies the limit d to advances too, which turns each gap into Bash's game. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int cases, n, k, d, y, b, w;
    for (scanf("%d", &cases); cases--;) {
        int sum = 0;
        for (scanf("%d %d %d", &n, &k, &d); n--;) {
            scanf("%d %d %d", &y, &b, &w);
            sum ^= (abs(b - w) - 1) % (d + 1);
        }
        puts(sum ? "Yes" : "No");
    }
}
