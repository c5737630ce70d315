/* Follows alternating paths for only one step from the uncovered peaks. */
#include <stdio.h>

int head[5001], next[5001], valley[5001], owner[5001], seen[5001], lost[5001];

int augment(int peak, int stamp) {
    for (int e = head[peak]; e; e = next[e]) {
        int v = valley[e];
        if (seen[v] == stamp) continue;
        seen[v] = stamp;
        if (!owner[v] || augment(owner[v], stamp)) return owner[v] = peak;
    }
    return 0;
}

int main(void) {
    int n, m, peak;
    scanf("%d %d", &n, &m);
    for (int e = 1; e <= m; e++) {
        scanf("%d %d", &peak, &valley[e]);
        next[e] = head[peak], head[peak] = e;
    }
    for (peak = 1; peak <= n; peak++) {
        if (augment(peak, peak)) continue;
        lost[peak] = 1;
        for (int e = head[peak]; e; e = next[e]) lost[owner[valley[e]]] = 1;
    }
    for (peak = 1; peak <= n; peak++) puts(lost[peak] ? "Mirko" : "Slavko");
}
