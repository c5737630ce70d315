/* Trial division stops short of 97, the largest prime that it needs. */
#include <stdio.h>

int main(void) {
    int cases, number, n, m, entry, i, p;
    scanf("%d", &cases);
    for (number = 1; number <= cases; number++) {
        int sum = 0;
        for (scanf("%d %d", &n, &m); n--;) {
            int factors = 0;
            for (i = 0; i < m; i++) {
                scanf("%d", &entry);
                for (p = 2; p < 97 && p * p <= entry; p++)
                    while (entry % p == 0) entry /= p, factors++;
                factors += entry > 1;
            }
            sum ^= factors;
        }
        printf("Case #%d: %s\n", number, sum ? "YES" : "NO");
    }
    return 0;
}
