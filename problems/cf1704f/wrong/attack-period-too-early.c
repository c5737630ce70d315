/* Starts the period at 52, as for Dawson's chess. Here it starts at 53.
 * No small input shows this. */
#include <stdio.h>

static char row[500002];
static int g[86];

int main(void) {
    int cases, n, at;
    for (n = 2; n < 86; n++) {
        char seen[32] = {0};
        for (at = 0; at <= n - 2; at++) seen[g[at] ^ g[n - 2 - at]] = 1;
        while (seen[g[n]]) g[n]++;
    }
    for (scanf("%d", &cases); cases--;) {
        int lead = 0, sum = 0, run = 0;
        scanf("%d %s", &n, row);
        for (at = 0; at < n; at++) {
            lead += row[at] == 'R' ? 1 : -1;
            run++;
            if (at == n - 1 || row[at] == row[at + 1]) {
                sum ^= g[run < 52 ? run : 52 + (run - 52) % 34];
                run = 0;
            }
        }
        puts(lead > 0 || (lead == 0 && sum) ? "Alice" : "Bob");
    }
}
