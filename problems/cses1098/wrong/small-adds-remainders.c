/* Adds the remainders, as if all the heaps were one. */
#include <stdio.h>

int main(void) {
    int cases, n, size;
    for (scanf("%d", &cases); cases--;) {
        int sum = 0;
        scanf("%d", &n);
        for (int i = 1; i <= n; i++) {
            scanf("%d", &size);
            sum = (sum + size % 4) % 4;
        }
        puts(sum ? "first" : "second");
    }
}
