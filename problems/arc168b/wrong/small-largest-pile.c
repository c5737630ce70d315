/* Uses the largest pile, even if another pile cancels it. */
#include <stdio.h>
#include <stdlib.h>

int a[250001];

int upwards(const void *x, const void *y) { return *(const int *)x - *(const int *)y; }

int main(void) {
    int n, sum = 0, all_paired = 1;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", a + i), sum ^= a[i];
    qsort(a, n, sizeof *a, upwards);
    for (int i = 0; i < n; i += 2) all_paired &= a[i] == a[i + 1];
    printf("%d\n", sum ? -1 : all_paired ? 0 : a[n - 1] - 1);
}
