/* Overwrites the flag, so only the last heap counts. */
#include <stdio.h>

int main(void) {
    int cases, n, size;
    for (scanf("%d", &cases); cases--;) {
        int sum = 0;
        scanf("%d", &n);
        for (int i = 1; i <= n; i++) {
            scanf("%d", &size);
            sum = size % 2;
        }
        puts(sum ? "first" : "second");
    }
}
