/* Lets the centre of an odd row survive, but the opponent can choose a smaller neighbour. */
#include <stdio.h>

int row[300000], best[300000];

int max(int a, int b) { return a > b ? a : b; }

int middle(int first, int last) { return max(row[(first + last) / 2], row[(first + last + 1) / 2]); }

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", row + i);
    for (int k = 0; k < n; k++) {
        best[k] = max(max(middle(k, n - 1), middle(0, n - 1 - k)), k < 2 ? 0 : best[k - 2]);
        printf("%d%c", best[k], k < n - 1 ? ' ' : '\n');
    }
}
