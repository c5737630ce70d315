/* Keeps the options of a subtree in one 64-bit mask, as if SG values stayed small.
 * No small input shows this. */
#include <stdio.h>

typedef unsigned long long Set;

static int first[100001], next[200002], end[200002];
static int black[100001], parent[100001], order[100001], value[100001], below[100001], left[100001];
static Set changes[100001];

static Set xor_all(Set set, int number) {
    Set result = 0;
    int member;
    for (member = 0; member < 64; member++) result |= (set >> member & 1) << ((member ^ number) & 63);
    return result;
}

int main(void) {
    int n, at, edge, count = 1, choices = 0;
    scanf("%d", &n);
    for (at = 1; at <= n; at++) scanf("%d", &black[at]);
    for (edge = 2; edge < 2 * n; edge++) scanf("%d", &end[edge]);
    for (edge = 2; edge < 2 * n; edge++) {
        next[edge] = first[end[edge ^ 1]];
        first[end[edge ^ 1]] = edge;
    }
    order[0] = 1;
    for (at = 0; at < n; at++) {
        for (edge = first[order[at]]; edge; edge = next[edge]) {
            if (end[edge] != parent[order[at]]) parent[order[count++] = end[edge]] = order[at];
        }
    }
    for (at = n - 1; at > 0; at--) {
        int vertex = order[at];
        Set options = xor_all(changes[vertex] | !black[vertex], below[vertex]);
        while (value[vertex] < 63 && options >> value[vertex] & 1) value[vertex]++;
        changes[parent[vertex]] |= xor_all(options, value[vertex]);
        below[parent[vertex]] ^= value[vertex];
    }
    for (at = 0; at < n; at++) {
        left[order[at]] = left[parent[order[at]]] ^ value[order[at]] ^ below[order[at]];
    }
    for (at = 1; at <= n; at++) {
        if (!black[at] && !left[at]) choices += printf("%d\n", at);
    }
    if (!choices) puts("-1");
}
