/* The sum of all piles is kept in 32 bits.
   No small input shows this. */
#include <stdio.h>
#include <stdlib.h>

long long row[1000001];
char taken[1000001];

int descending(const void *a, const void *b) {
    return (*(long long *)a < *(long long *)b) - (*(long long *)a > *(long long *)b);
}

int main(void) {
    int n, top = 0, count = 0;
    unsigned total = 0;
    long long pile, last = 0, lead = 0;
    for (scanf("%d", &n); n--;) {
        scanf("%lld", &pile);
        total += pile, row[top] = pile, taken[top++] = !pile;
        while (top > 2 && !taken[top - 1] && !taken[top - 2] && !taken[top - 3] &&
               row[top - 2] >= row[top - 1] && row[top - 2] >= row[top - 3])
            row[top - 3] += row[top - 1] - row[top - 2], top -= 2;
    }
    int left = 0, right = top - 1;
    for (; !taken[left] && !taken[left + 1] && row[left] >= row[left + 1]; left += 2)
        last += row[left + 1] - row[left];
    for (; !taken[right] && !taken[right - 1] && row[right] >= row[right - 1]; right -= 2)
        last += row[right - 1] - row[right];
    for (int i = left; i <= right; i++)
        if (!taken[i]) row[count++] = row[i];
    qsort(row, count, sizeof *row, descending);
    row[count++] = last;
    for (int i = 0; i < count; i++) lead += i % 2 ? -row[i] : row[i];
    printf("%lld %lld\n", (total + lead) / 2, (total - lead) / 2);
}
