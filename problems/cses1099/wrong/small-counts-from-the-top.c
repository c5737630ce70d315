/* Takes every second stair from the top, whether or not it is even. */
#include <stdio.h>

int main(void) {
    int cases, n, size;
    for (scanf("%d", &cases); cases--;) {
        int sum = 0;
        scanf("%d", &n);
        for (int i = 1; i <= n; i++) {
            scanf("%d", &size);
            if (i > 1 && (n - i) % 2 == 0) sum ^= size;
        }
        puts(sum ? "first" : "second");
    }
}
