/* Moves only from a pile of odd size. */
#include <stdio.h>

int value[] = {0, 1, 2, 4, 7, 8, 11, 13, 14, 16, 19, 21, 22, 25, 26, 28, 31, 32, 35, 37, 38};

int main(void) {
    int cases, n, pile[21];
    for (scanf("%d", &cases); cases--;) {
        int sum = 0, count = 0, best[3] = {-1, -1, -1};
        scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%d", &pile[i]), sum ^= pile[i] % 2 * value[n - 1 - i];
        for (int i = 0; i < n; i++)
            for (int j = i + 1; j < n && pile[i] % 2; j++)
                for (int k = j; k < n; k++)
                    if (sum == (value[n - 1 - i] ^ value[n - 1 - j] ^ value[n - 1 - k]) && !count++)
                        best[0] = i, best[1] = j, best[2] = k;
        printf("%d %d %d\n%d\n", best[0], best[1], best[2], count);
    }
}
