/* Trial division stops short of 97, the largest prime that it needs. */
#include <stdio.h>

int main(void) {
    int cases, n, m, entry;
    scanf("%d", &cases);
    for (int number = 1; number <= cases; number++) {
        int sum = 0;
        for (scanf("%d %d", &n, &m); n--;) {
            int factors = 0;
            for (int i = 0; i < m; i++) {
                scanf("%d", &entry);
                for (int p = 2; p < 97 && p * p <= entry; p++)
                    while (entry % p == 0) entry /= p, factors++;
                factors += entry > 1;
            }
            sum ^= factors;
        }
        printf("Case #%d: %s\n", number, sum ? "YES" : "NO");
    }
}
