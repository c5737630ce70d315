/* Looks at the powers of two below k, and forgets k itself. */
#include <stdio.h>
#include <stdlib.h>

static int top[50000], left[50000], bottom[50000], right[50000], rows[100000], columns[100000];

static int ascending(const void *one, const void *other) {
    return *(const int *)one - *(const int *)other;
}

int main(void) {
    int n, m, k, at, row, column, power, parities = 0, wins = 0;
    scanf("%d %d %d", &n, &m, &k);
    for (at = 0; at < m; at++) {
        scanf("%d %d %d %d", &top[at], &left[at], &bottom[at], &right[at]);
        rows[at] = top[at] - 1, rows[m + at] = bottom[at];
        columns[at] = left[at] - 1, columns[m + at] = right[at];
    }
    qsort(rows, 2 * m, sizeof(int), ascending);
    qsort(columns, 2 * m, sizeof(int), ascending);
    for (row = 1; row < 2 * m; row++) {
        for (column = 1; column < 2 * m; column++) {
            int x = rows[row], y = columns[column], white = 0;
            for (at = 0; at < m; at++) {
                white |= top[at] <= x && x <= bottom[at] && left[at] <= y && y <= right[at];
            }
            if (white) parities ^= (rows[row - 1] ^ x) & (columns[column - 1] ^ y);
        }
    }
    for (power = 1; power < k; power *= 2) wins |= parities & power;
    puts(wins ? "Hamed" : "Malek");
}
