/* Corrects every successor on a level, so two corrections on one level cancel. */
#include <stdio.h>

enum { N = 200001 };
int head[N], next[N], to[N], tax[N], level[N], done[N], sum[N], mark[N];

void visit(int v) {
    if (done[v]++) return;
    for (int e = head[v]; e; e = next[e]) visit(to[e]);
    for (int e = head[v]; e; e = next[e]) mark[level[to[e]]] = v;
    while (mark[level[v]] == v) level[v]++;
    sum[level[v]] ^= tax[v];
}

int main(void) {
    int n, m, v, top;
    scanf("%d %d", &n, &m);
    for (v = 1; v <= n; v++) scanf("%d", &tax[v]);
    for (int e = 1; e <= m; e++) {
        scanf("%d %d", &v, &to[e]);
        next[e] = head[v], head[v] = e;
    }
    for (v = 1; v <= n; v++) visit(v);
    for (top = n; top >= 0 && !sum[top];) top--;
    puts(top < 0 ? "LOSE" : "WIN");
    if (top < 0) return 0;
    for (v = 1; level[v] != top || (tax[v] ^ sum[top]) > tax[v];) v++;
    tax[v] ^= sum[top];
    for (int e = head[v]; e; e = next[e]) tax[to[e]] ^= sum[level[to[e]]];
    for (v = 1; v <= n; v++) printf("%d ", tax[v]);
}
