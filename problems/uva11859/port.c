/* UVa 11859, the division game: a row is a Nim pile with one stone for each of its
 * prime factors. */

#include <stdio.h>

/* The statement allows 10000. */
enum { MAX_ENTRY = 100000 };

/* The next number of the input, or EOF. */
static int read_number(void);

/* How many prime factors each number has, with repeats counted. */
static unsigned char factor_counts[MAX_ENTRY + 1];

static void count_prime_factors(void) {
    int candidate, power, multiple;
    for (candidate = 2; candidate <= MAX_ENTRY; candidate++) {
        if (factor_counts[candidate] != 0) continue;
        /* Each power of the prime adds one factor to all its multiples. */
        for (power = candidate;; power *= candidate) {
            for (multiple = power; multiple <= MAX_ENTRY; multiple += power) {
                factor_counts[multiple]++;
            }
            if (power > MAX_ENTRY / candidate) break;
        }
    }
}

static int read_pile(int columns) {
    int stones = 0, entry;
    while (columns-- > 0 && (entry = read_number()) != EOF) stones += factor_counts[entry];
    return stones;
}

int main(void) {
    int cases = read_number(), number, rows;
    count_prime_factors();
    for (number = 1; number <= cases && (rows = read_number()) != EOF; number++) {
        int columns = read_number(), grundy = 0;
        while (rows-- > 0) grundy ^= read_pile(columns);
        printf("Case #%d: %s\n", number, grundy == 0 ? "NO" : "YES");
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
