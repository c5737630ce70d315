/* With an odd number of piles, the first is left out. */
#include <stdio.h>

int main(void) {
    int cases, n, pile[1000];
    for (scanf("%d", &cases); cases--;) {
        int sum = 0;
        scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%d", &pile[i]);
        for (int i = n - 1; i > 0; i -= 2) sum ^= pile[i] - pile[i - 1];
        puts(sum ? "TAK" : "NIE");
    }
}
