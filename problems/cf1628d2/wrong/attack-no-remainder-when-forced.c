/* Prints n k when Bob must always add, and forgets to take the remainder. */
#include <stdio.h>

#define MODULUS 1000000007

long long inverse[1000002] = {0, 1};

int main(void) {
    long long cases, n, m, k, known = 2;
    for (scanf("%lld", &cases); cases--;) {
        scanf("%lld %lld %lld", &n, &m, &k);
        for (; known <= m; known++)
            inverse[known] = (MODULUS - MODULUS / known) * inverse[MODULUS % known] % MODULUS;
        long long sum = 0, choose = 1;
        for (int j = 0; j < m; j++) {
            sum = (sum + (2 * (m - j) - 1) * choose) % MODULUS;
            choose = choose * (n - 1 - j) % MODULUS * inverse[j + 1] % MODULUS;
        }
        for (int round = 1; round < n; round++) sum = (sum + sum % 2 * MODULUS) / 2;
        printf("%lld\n", m == n ? n * k : sum * k % MODULUS);
    }
}
