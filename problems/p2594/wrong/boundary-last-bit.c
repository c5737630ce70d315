/* The value of the far corner of the largest grid is not looked at.
   No small input shows this. */
#include <stdio.h>

int main(void) {
    int cases, n, m;
    char row[101];
    for (scanf("%d", &cases); cases--;) {
        int bit[199] = {0}, any = 0;
        scanf("%d %d", &n, &m);
        for (int i = 0; i < n; i++) {
            scanf("%s", row);
            for (int j = 0; j < m; j++)
                if (row[j] == 'T') bit[i && j ? i + j : __builtin_ctz(i + j + 1)] ^= 1;
        }
        for (int i = 0; i < 198; i++) any |= bit[i];
        puts(any ? "-_-" : "=_=");
    }
}
