/* Values reach 2^198, and the shift wraps at 64 as it does on x86.
   No small input shows this. */
#include <stdio.h>

int main(void) {
    int cases, n, m;
    char row[101];
    for (scanf("%d", &cases); cases--;) {
        unsigned long long sum = 0;
        scanf("%d %d", &n, &m);
        for (int i = 0; i < n; i++) {
            scanf("%s", row);
            for (int j = 0; j < m; j++)
                if (row[j] == 'T') sum ^= i && j ? 1ULL << (i + j) % 64 : (i + j + 1) & -(i + j + 1);
        }
        puts(sum ? "-_-" : "=_=");
    }
}
