/* Knows that a leaf with a sibling wins, and otherwise plays one vertex at a time. */
#include <stdio.h>

int parent[1000001], children[1000001];

int main(void) {
    int cases, n;
    for (scanf("%d", &cases); cases--;) {
        scanf("%d", &n);
        int wins = n % 2;
        for (int v = 1; v <= n; v++) children[v] = 0;
        for (int v = 2; v <= n; v++) scanf("%d", parent + v), children[parent[v]]++;
        for (int v = 2; v <= n; v++) wins |= !children[v] && children[parent[v]] > 1;
        printf("%d\n", wins);
    }
}
