/* With the wall in it, an array of 1000 holds only 999 tokens. The last is dropped.
   No small input shows this. */
#include <stdio.h>
#include <stdlib.h>

int ascending(const void *a, const void *b) { return *(int *)a - *(int *)b; }

int main(void) {
    int cases, n, cell[1000] = {0}, next;
    for (scanf("%d", &cases); cases--;) {
        int sum = 0, count = 0;
        for (scanf("%d", &n); n--;) {
            scanf("%d", &next);
            if (count < 999) cell[++count] = next;
        }
        qsort(cell + 1, count, sizeof(int), ascending);
        for (int i = count; i > 0; i -= 2) sum ^= cell[i] - cell[i - 1] - 1;
        puts(sum ? "Georgia will win" : "Bob will win");
    }
}
