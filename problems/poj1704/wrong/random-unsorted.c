/* Takes the cells to be in order. */
#include <stdio.h>

int main(void) {
    int cases, n, cell[1001] = {0};
    for (scanf("%d", &cases); cases--;) {
        int sum = 0;
        scanf("%d", &n);
        for (int i = 1; i <= n; i++) scanf("%d", &cell[i]);
        for (int i = n; i > 0; i -= 2) sum ^= cell[i] - cell[i - 1] - 1;
        puts(sum ? "Georgia will win" : "Bob will win");
    }
}
