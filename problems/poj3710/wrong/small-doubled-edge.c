/* Skips every edge to the parent, and so misses a cycle of two edges. */
#include <stdio.h>

int head[100], next[1002], to[1002], depth[100], low[100], arcs;

void link(int a, int b) { to[++arcs] = b, next[arcs] = head[a], head[a] = arcs; }

int value(int v, int parent) {
    int sum = 0;
    low[v] = depth[v];
    for (int arc = head[v]; arc; arc = next[arc]) {
        int w = to[arc];
        if (w == parent) continue;
        if (!depth[w]) {
            depth[w] = depth[v] + 1;
            int below = value(w, v);
            sum ^= low[w] > depth[v] ? below + 1 : below ^ 1;
            if (low[w] < low[v]) low[v] = low[w];
        } else if (depth[w] < depth[v]) {
            sum ^= 1;
            if (depth[w] < low[v]) low[v] = depth[w];
        }
    }
    return sum;
}

int read_graph(void) {
    int n, m, a, b;
    scanf("%d %d", &n, &m);
    for (int v = 1; v <= n; v++) head[v] = depth[v] = 0;
    for (arcs = 1; m--;) scanf("%d %d", &a, &b), link(a, b), link(b, a);
    depth[1] = 1;
    return value(1, 0);
}

int main(void) {
    int graphs;
    while (scanf("%d", &graphs) == 1) {
        int sum = 0;
        while (graphs--) sum ^= read_graph();
        puts(sum ? "Sally" : "Harry");
    }
}
