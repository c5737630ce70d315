/* Counts the piles that are won when taking the last stone wins. */
#include <stdio.h>

int main(void) {
    long long k, n, f[88] = {1, 2};
    int cases;
    for (int i = 2; i < 88; i++) f[i] = f[i - 1] + f[i - 2];
    for (scanf("%d", &cases); cases--;) {
        scanf("%lld %lld", &k, &n);
        long long won = n;
        int small = 0;
        while (f[small] <= k) small++;
        for (int i = 87; i >= small; i--)
            if (f[i] <= n) n -= f[i], won -= f[i - small];
        printf("%lld\n", won);
    }
}
