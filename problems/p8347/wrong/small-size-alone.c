/* Every tree of an odd size is won, so it guesses that every other tree is lost. */
#include <stdio.h>

int main(void) {
    int cases, n, u, v;
    for (scanf("%d", &cases); cases--;) {
        scanf("%d", &n);
        for (int i = 1; i < n; i++) scanf("%d %d", &u, &v);
        puts(n % 2 ? "Hifuu" : "Luna");
    }
}
