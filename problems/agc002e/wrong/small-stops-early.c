/* Never follows the diagonal into the last pile. */
#include <stdio.h>
#include <stdlib.h>

int a[100002];

int downwards(const void *x, const void *y) { return *(const int *)y - *(const int *)x; }

int main(void) {
    int n, side = 1, leg = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", a + i);
    qsort(a + 1, n, sizeof *a, downwards);
    while (side + 1 < n && a[side + 1] >= side + 1) side++;
    while (a[side + leg + 1] == side) leg++;
    puts((a[side] - side) % 2 || leg % 2 ? "First" : "Second");
}
