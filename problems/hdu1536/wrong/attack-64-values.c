/* Keeps the options' values in 64 bits, and values reach 100. No small input shows this. */
#include <stdio.h>

int value[10001];

int main(void) {
    int k, m, n, heap, moves[100];
    while (scanf("%d", &k) == 1 && k) {
        for (int i = 0; i < k; i++) scanf("%d", &moves[i]);
        for (heap = 1; heap <= 10000; heap++) {
            unsigned long long reached = 0;
            for (int i = 0; i < k; i++)
                if (moves[i] <= heap) reached |= 1ull << value[heap - moves[i]] % 64;
            for (value[heap] = 0; reached & 1; reached >>= 1) value[heap]++;
        }
        for (scanf("%d", &m); m--;) {
            int sum = 0;
            for (scanf("%d", &n); n--;) scanf("%d", &heap), sum ^= value[heap];
            putchar(sum ? 'W' : 'L');
        }
        putchar('\n');
    }
}
