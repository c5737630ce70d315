/* The table stops at 500,000 terms, which is too few for a large k. */
#include <stdio.h>

enum { SIZE = 500000 };

int main(void) {
    static long long terms[SIZE] = {1};
    int cases, n, k;
    scanf("%d", &cases);
    for (int number = 1; number <= cases && scanf("%d %d", &n, &k) == 2; number++) {
        int last = 0, earliest = 0, rest = n, taken = 0;
        for (; terms[last] < n && last + 1 < SIZE; last++) {
            while (k * terms[earliest] < terms[last]) earliest++;
            terms[last + 1] = terms[last] + terms[earliest];
        }
        for (; last >= 0; last--) {
            if (terms[last] <= rest) rest -= taken = terms[last];
        }
        if (taken == n) printf("Case %d: lose\n", number);
        else printf("Case %d: %d\n", number, taken);
    }
}
