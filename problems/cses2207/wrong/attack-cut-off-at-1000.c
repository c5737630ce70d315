/* Takes the gap after heap 932 for the end of the lost heaps. */
#include <stdio.h>

static int g[1001];

int main(void) {
    int cases, n, part;
    for (n = 1; n <= 1000; n++) {
        char seen[256] = {0};
        for (part = 1; 2 * part < n; part++) seen[g[part] ^ g[n - part]] = 1;
        while (seen[g[n]]) g[n]++;
    }
    for (scanf("%d", &cases); cases--;) {
        scanf("%d", &n);
        puts(n > 1000 || g[n] ? "first" : "second");
    }
}
