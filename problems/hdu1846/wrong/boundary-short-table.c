/* The table stops one short of the largest pile. */
#include <stdio.h>

int main(void) {
    int cases, n, m;
    for (scanf("%d", &cases); cases--;) {
        char wins[1001] = {0};
        scanf("%d %d", &n, &m);
        for (int i = 1; i < 1000; i++) wins[i] = i % (m + 1) != 0;
        puts(wins[n] ? "first" : "second");
    }
}
