/* Lets the edges that leave the goal change the goal's verdict. */
#include <stdio.h>

enum { N = 100001, M = 500001 };
int head[N], next[M], from[M], degree[N], left[N], verdict[N], queue[2 * N];

int main(void) {
    int n, m, q, to, start, goal;
    scanf("%d %d %d", &n, &m, &q);
    for (int e = 1; e <= m; e++) {
        scanf("%d %d", &from[e], &to);
        next[e] = head[to], head[to] = e, degree[from[e]]++;
    }
    while (q--) {
        int size = 0;
        scanf("%d %d", &start, &goal);
        for (int v = 1; v <= n; v++) {
            left[v] = degree[v], verdict[v] = 0;
            if (!left[v]) verdict[queue[size++] = v] = -1;
        }
        if (degree[goal]) queue[size++] = goal;
        verdict[goal] = -1;
        for (int i = 0; i < size; i++)
            for (int v = queue[i], e = head[v]; e; e = next[e]) {
                int u = from[e];
                if (left[u] && (verdict[v] < 0 || left[u] == 1)) verdict[queue[size++] = u] = -verdict[v], left[u] = 0;
                else if (left[u]) left[u]--;
            }
        printf("%d\n", verdict[start]);
    }
}
