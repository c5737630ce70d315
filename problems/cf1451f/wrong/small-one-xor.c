/* Takes the xor of the whole matrix, so that two diagonals can cancel. */
#include <stdio.h>

int main(void) {
    int cases, n, m, entry;
    for (scanf("%d", &cases); cases--;) {
        int sum = 0;
        scanf("%d %d", &n, &m);
        for (int i = 0; i < n * m; i++) scanf("%d", &entry), sum ^= entry;
        puts(sum ? "Ashish" : "Jeel");
    }
}
