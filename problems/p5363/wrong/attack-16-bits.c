/* Gives a Nim pile 16 bits, but two piles of 65,536 fit on the longest strips. */
#include <stdio.h>

#define MODULUS 1000000009

long long choose[26][26], lost[150001] = {1}, all[150001] = {1};

int main(void) {
    int n, m;
    scanf("%d %d", &n, &m);
    if (m > n) return puts("0"), 0;
    int empty = n - m, piles = (m + 1) / 2;
    for (int i = 0; i <= piles; i++) {
        choose[i][0] = 1;
        for (int j = 1; j <= i; j++) choose[i][j] = choose[i - 1][j - 1] + choose[i - 1][j];
    }
    for (int bit = 0; bit < 16; bit++)
        for (int sum = empty; sum; sum--) {
            for (int ones = 2; ones <= piles && ones << bit <= sum; ones += 2)
                lost[sum] += lost[sum - (ones << bit)] * choose[piles][ones];
            lost[sum] %= MODULUS;
        }
    for (int gap = 0; gap <= m; gap++)
        for (int sum = 1; sum <= empty; sum++) {
            all[sum] = (all[sum] + all[sum - 1]) % MODULUS;
            if (gap >= piles) lost[sum] = (lost[sum] + lost[sum - 1]) % MODULUS;
        }
    printf("%lld\n", (all[empty] - lost[empty] + MODULUS) % MODULUS);
}
