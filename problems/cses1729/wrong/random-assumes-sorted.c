/* Stops at the first move that is too large, as if the moves were sorted. */
#include <stdio.h>

char won[1000001];

int main(void) {
    int n, k, moves[100];
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) scanf("%d", &moves[i]);
    for (int heap = 1; heap <= n; heap++) {
        for (int i = 0; i < k && moves[i] <= heap; i++) won[heap] |= !won[heap - moves[i]];
        putchar(won[heap] ? 'W' : 'L');
    }
    putchar('\n');
}
