/* Believes that a row which cannot be halved is won by the second player, with any moves. */
#include <stdio.h>

static char gone[2002];

static void take(int first, int length) {
    while (length--) gone[first + length] = 1;
}

int main(void) {
    int n, l, r, x, y, mirrors, run;
    scanf("%d %d %d", &n, &l, &r);
    y = l + (n - l) % 2;
    mirrors = y <= r;
    if (mirrors) printf("First\n%d %d\n", (n - y) / 2 + 1, y);
    else puts("Second");
    while (fflush(stdout), scanf("%d %d", &x, &y) == 2 && x > 0) {
        take(x, y);
        if (mirrors) {
            x = n + 2 - x - y;
        } else {
            for (x = 1, run = 0; x <= n && run < y; x++) run = gone[x] ? 0 : run + 1;
            x -= y;
        }
        take(x, y);
        printf("%d %d\n", x, y);
    }
}
