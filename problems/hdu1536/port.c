/* HDU 1536, S-Nim: tabulate the SG value of each heap. A position is lost exactly when the xor of
   its heaps' values is 0. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_COUNT = 100, MAX_HEAP = 10000 };

/* The next number of the input, or EOF. */
static int read_number(void);

static int values[MAX_HEAP + 1];

static int compare(const void *left, const void *right) {
    return *(const int *)left - *(const int *)right;
}

/* Fills `values` with the SG value of each heap from 0 to `largest`. */
static void heap_values(int largest, int *moves, int k) {
    /* With k moves, no mex is more than k. */
    char reached[MAX_COUNT + 1];
    int heap, index;
    qsort(moves, k, sizeof *moves, compare);
    for (heap = 1; heap <= largest; heap++) {
        memset(reached, 0, sizeof reached);
        for (index = 0; index < k && moves[index] <= heap; index++)
            reached[values[heap - moves[index]]] = 1;
        values[heap] = 0;
        while (reached[values[heap]]) values[heap]++;
    }
}

/* The Sprague-Grundy theorem. */
static int loses(const int *heaps, int n) {
    int sum = 0, index;
    for (index = 0; index < n; index++) sum ^= values[heaps[index]];
    return sum == 0;
}

int main(void) {
    static int moves[MAX_COUNT], lengths[MAX_COUNT], positions[MAX_COUNT][MAX_COUNT];
    int k;
    while ((k = read_number()) > 0) {
        int largest = 0, m, position, index;
        for (index = 0; index < k; index++) moves[index] = read_number();
        m = read_number();
        for (position = 0; position < m; position++) {
            lengths[position] = read_number();
            for (index = 0; index < lengths[position]; index++) {
                int heap = read_number();
                positions[position][index] = heap;
                if (heap > largest) largest = heap;
            }
        }
        heap_values(largest, moves, k);
        for (position = 0; position < m; position++)
            putchar(loses(positions[position], lengths[position]) ? 'L' : 'W');
        putchar('\n');
    }
    return 0;
}

/* Skips whatever is not a digit. Reading in blocks is several times faster than scanf. */
static int read_number(void) {
    static char block[1 << 16];
    static const char *at, *end;
    int number = EOF;
    for (;; at++) {
        if (at == end) {
            at = block;
            end = block + fread(block, 1, sizeof block, stdin);
            if (at == end) return number;
        }
        if (*at >= '0' && *at <= '9') number = (number == EOF ? 0 : 10 * number) + (*at - '0');
        else if (number != EOF) return number;
    }
}
