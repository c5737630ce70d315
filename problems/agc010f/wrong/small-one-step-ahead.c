/* Thinks that a vertex is lost only when it has no neighbour with fewer stones. */
#include <stdio.h>

int a[3001], high[3001], low[3001], can_descend[3001], wins[3001];

int main(void) {
    int n, u, v;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", a + i);
    for (int i = 1; i < n; i++) {
        scanf("%d %d", &u, &v);
        if (a[u] == a[v]) continue;
        high[i] = a[u] > a[v] ? u : v;
        low[i] = u + v - high[i];
        can_descend[high[i]] = 1;
    }
    for (int i = 1; i < n; i++) wins[high[i]] |= !can_descend[low[i]];
    for (int i = 1; i <= n; i++)
        if (wins[i]) printf("%d ", i);
    puts("");
}
