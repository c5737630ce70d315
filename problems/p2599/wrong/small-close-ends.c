/* A rule that fits most positions: lost if the ends differ by at most 1. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int cases, n, pile[1000];
    for (scanf("%d", &cases); cases--;) {
        scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%d", &pile[i]);
        int first = pile[0], last = pile[n - 1];
        puts(n > 1 && abs(first - last) <= 1 && (first == last || first > 1 && last > 1) ? "0" : "1");
    }
}
