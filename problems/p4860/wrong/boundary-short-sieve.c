/* The table has room for piles below a million. */
#include <stdio.h>

int main(void) {
    static char wins[1000000];
    int cases, n;
    for (int i = 0; i < 1000000; i++) wins[i] = i % 4 != 0;
    for (scanf("%d", &cases); cases--;) {
        scanf("%d", &n);
        puts(n < 1000000 && wins[n] ? "October wins!" : "Roy wins!");
    }
}
