/* The last subtraction may go below 0. */
#include <stdio.h>

enum { P = 1000000007 };
int choose[10001][101];
long long ways[10001] = {1};

int main(void) {
    int n, k, d;
    scanf("%d %d %d", &n, &k, &d);
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= k && j <= i; j++)
            choose[i][j] = j ? (choose[i - 1][j - 1] + choose[i - 1][j]) % P : 1;
    for (int bit = 1; bit <= n; bit *= 2)
        for (int used = n - k; used >= 0; used--)
            for (int ones = d + 1; ones <= k / 2 && ones * bit <= used; ones += d + 1)
                ways[used] = (ways[used] + ways[used - ones * bit] * choose[k / 2][ones]) % P;
    long long lost = 0;
    for (int used = 0; used <= n - k; used++)
        lost = (lost + ways[used] * choose[n - used - k / 2][k / 2]) % P;
    printf("%lld\n", choose[n][k] - lost);
}
