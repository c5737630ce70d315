#include <stdio.h>
#include <stdlib.h>

static int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
    int cases, n, cell[1001] = {0};
    scanf("%d", &cases);
    while (cases--) {
        int sum = 0;
        scanf("%d", &n);
        for (int i = 1; i <= n; i++) scanf("%d", &cell[i]);
        qsort(cell + 1, n, sizeof(int), ascending);
        for (int i = n; i > 0; i -= 2) sum ^= cell[i] - cell[i - 1] - 1;
        puts(sum ? "Georgia will win" : "Bob will win");
    }
    return 0;
}
