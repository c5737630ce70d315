/* Counts the choice that discards every pile. */
#include <stdio.h>

unsigned ways[1 << 20][10] = {{1}};

int main(void) {
    int n, d, pile, size = 1;
    for (scanf("%d %d", &n, &d); n--;) {
        scanf("%d", &pile);
        while (size <= pile) size *= 2;
        for (int x = 0; x < size; x++) {
            int y = x ^ pile;
            if (y < x) continue;
            unsigned low[10], high[10];
            for (int j = 0; j < d; j++) low[j] = ways[x][j], high[j] = ways[y][j];
            for (int j = 0; j < d; j++) {
                ways[x][j] = (low[(j + d - 1) % d] + high[j]) % 1000000007;
                ways[y][j] = (high[(j + d - 1) % d] + low[j]) % 1000000007;
            }
        }
    }
    printf("%u\n", ways[0][0]);
}
