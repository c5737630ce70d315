/* Reads a graph and gives its value. The file that includes this chooses its mistake. */
int head[2001], next[40002], to[40002], depth[2001], low[2001], arcs;

void link(int a, int b) { to[++arcs] = b, next[arcs] = head[a], head[a] = arcs; }

int value(int v, int parent, int entry) {
    int sum = 0;
    low[v] = depth[v];
    for (int arc = head[v]; arc; arc = next[arc]) {
        int w = to[arc];
        if (IS_WAY_BACK) continue;
        if (!depth[w]) {
            depth[w] = depth[v] + 1;
            int below = value(w, v, arc);
            sum ^= low[w] > depth[v] ? below + 1 : below ^ 1;
            if (low[w] < low[v]) low[v] = low[w];
        } else if (depth[w] < depth[v] || (COUNTS_LOOPS && w == v && arc % 2)) {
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
    return value(1, 0, 0);
}
