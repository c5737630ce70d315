/* Builds the matching as if the token always started on the left side. */
#include <stdio.h>

int main(void) {
    int games, n, weight[50][50], partner[100], at, i, j;
    char direction;
    for (scanf("%d", &games); games--;) {
        int sign, tried[50][50] = {{0}};
        scanf("%d", &n);
        for (i = 0; i < n * n; i++) scanf("%d", &weight[i / n][i % n]);
        puts("B"), fflush(stdout);
        scanf(" %c %d", &direction, &at);
        sign = direction == 'I' ? 1 : -1;
        for (j = 0; j < n; j++) partner[n + j] = -1;
        for (i = 0; i < n; i++) {
            for (int suitor = i; suitor >= 0;) {
                int best = -1, rival, *own = weight[suitor];
                for (j = 0; j < n; j++)
                    if (!tried[suitor][j] && (best < 0 || sign * own[j] < sign * own[best])) best = j;
                tried[suitor][best] = 1;
                rival = partner[n + best];
                if (rival >= 0 && sign * weight[rival][best] > sign * own[best]) continue;
                partner[n + best] = suitor, partner[suitor] = n + best;
                suitor = rival;
            }
        }
        while (at > 0) {
            printf("%d\n", partner[at - 1] + 1), fflush(stdout);
            if (scanf("%d", &at) != 1 || at == -2) return 0;
        }
    }
}
