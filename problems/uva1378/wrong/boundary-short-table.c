/* The table of values, made for 21 piles, lacks the last two. */
#include <stdio.h>

int value[23] = {0, 1, 2, 4, 7, 8, 11, 13, 14, 16, 19, 21, 22, 25, 26, 28, 31, 32, 35, 37, 38};

int main(void) {
    int game, n, pile[23], i, j, k;
    for (game = 1; scanf("%d", &n) == 1 && n; game++) {
        int sum = 0, best[3] = {-1, -1, -1};
        for (i = 0; i < n; i++) scanf("%d", &pile[i]), sum ^= pile[i] % 2 * value[n - 1 - i];
        for (i = n - 1; i >= 0; i--)
            for (j = n - 1; j > i && pile[i]; j--)
                for (k = n - 1; k >= j; k--)
                    if (sum == (value[n - 1 - i] ^ value[n - 1 - j] ^ value[n - 1 - k]))
                        best[0] = i, best[1] = j, best[2] = k;
        printf("Game %d: %d %d %d\n", game, best[0], best[1], best[2]);
    }
    return 0;
}
