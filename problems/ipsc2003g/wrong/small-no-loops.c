/* An edge from a vertex to itself is not counted. */
#include <stdio.h>

int head[2001], next[40002], to[40002], depth[2001], low[2001], arcs;

void link(int a, int b) { to[++arcs] = b, next[arcs] = head[a], head[a] = arcs; }

int value(int v, int entry) {
    int sum = 0;
    low[v] = depth[v];
    for (int arc = head[v]; arc; arc = next[arc]) {
        int w = to[arc];
        if (arc == (entry ^ 1)) continue;
        if (!depth[w]) {
            depth[w] = depth[v] + 1;
            int below = value(w, arc);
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
    int cases;
    for (scanf("%d", &cases); cases--;) puts(read_graph() ? "Alice" : "Bob");
}
