/* Xors a run's value in once, even when the run has an even length. */
#include <stdio.h>

static int n, small[40000], large[40000];

static int *slot(int quotient) {
    return quotient < 40000 ? &small[quotient] : &large[n / quotient];
}

int main(void) {
    int x, first, queries, count;
    scanf("%d", &n);
    for (x = n; x > 0; x = n / (n / x + 1)) {
        int quotient = n / x, sum = 0;
        char seen[4096] = {1};
        for (first = 2; first <= quotient; first = quotient / (quotient / first) + 1) {
            sum ^= *slot(quotient / first);
            seen[sum] = 1;
        }
        while (seen[*slot(quotient)]) ++*slot(quotient);
    }
    for (scanf("%d", &queries); queries--;) {
        int sum = 0;
        for (scanf("%d", &count); count--;) {
            scanf("%d", &x);
            sum ^= *slot(n / x);
        }
        puts(sum ? "Yes" : "No");
    }
}
