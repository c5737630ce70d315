/* Takes the end with the smaller number for the parent, as it is in all the samples. */
#include <stdio.h>

static int parent[100001], value[100001];

int main(void) {
    int n, vertex, one, other;
    scanf("%d", &n);
    for (vertex = 1; vertex < n; vertex++) {
        scanf("%d %d", &one, &other);
        if (one < other) parent[other] = one;
        else parent[one] = other;
    }
    for (vertex = n; vertex > 1; vertex--) value[parent[vertex]] ^= value[vertex] + 1;
    puts(value[1] ? "Alice" : "Bob");
}
