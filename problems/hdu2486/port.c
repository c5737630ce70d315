/* HDU 2486, at most k times the last move. The lost piles form a sequence: it starts at 1, and each
   term a is followed by a + b, where b is the earliest term with k * b >= a. Write the pile greedily
   as a sum of terms. The smallest of them is the least winning move. */

#include <stdio.h>

/* Enough for a pile of 10^8 with any k. */
enum { MAX_STEPS = 20000 };

/* The next number of the input, or EOF. */
static int read_number(void);

/* The largest term of the sequence that is at most `limit`. */
static int largest_term(int limit, int k) {
    static int steps[MAX_STEPS] = {1};
    int count = 1, earliest = 0, step = 1, term = 1;
    /* Once k * term reaches the limit, no later term is needed as a step. We divide, because that
       product can overflow. */
    int last_needed = (limit - 1) / k;
    for (;;) {
        int next;
        while (k * step < term) step = steps[++earliest];
        next = term + step;
        if (next > limit) return term;
        if (term <= last_needed) steps[count++] = next;
        term = next;
    }
}

/* 0 if there is none. */
static int least_winning_move(int stones, int k) {
    int rest = stones;
    int term = largest_term(rest, k);
    while (term < rest) {
        rest -= term;
        term = largest_term(rest, k);
    }
    /* The first move may not take the whole pile. */
    return term < stones ? term : 0;
}

int main(void) {
    int cases = read_number(), number;
    for (number = 1; number <= cases; number++) {
        int stones = read_number();
        int k = read_number();
        int taken = least_winning_move(stones, k);
        if (taken > 0) printf("Case %d: %d\n", number, taken);
        else printf("Case %d: lose\n", number);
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
