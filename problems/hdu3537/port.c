/* HDU 3537, Mock Turtles: a head at place x is worth 2x or 2x + 1, whichever has an odd number of
   1 bits. The position is lost exactly when these values have the xor 0. */

#include <stdio.h>

/* The statement allows 100. */
enum { MAX_HEADS = 1000 };

/* The next number of the input, or EOF. */
static int read_number(void);

/* The xor of the two halves of a number has an odd number of 1 bits exactly when the number has. */
static int has_odd_ones(int number) {
    int half;
    for (half = 16; half > 0; half /= 2) number ^= number >> half;
    return number & 1;
}

static int head_value(int place) {
    return has_odd_ones(place) ? 2 * place : 2 * place + 1;
}

/* An insertion sort, which is quick enough for so few heads. */
static void sort(int *heads, int count) {
    int sorted, index;
    for (sorted = 1; sorted < count; sorted++) {
        int place = heads[sorted];
        for (index = sorted; index > 0 && heads[index - 1] > place; index--) {
            heads[index] = heads[index - 1];
        }
        heads[index] = place;
    }
}

static int is_lost(int *heads, int count) {
    int index, sum = 0;
    /* A place that is listed twice is still one head. */
    sort(heads, count);
    for (index = 0; index < count; index++) {
        if (index == 0 || heads[index] != heads[index - 1]) sum ^= head_value(heads[index]);
    }
    return sum == 0;
}

int main(void) {
    static int heads[MAX_HEADS];
    int count, index;
    while ((count = read_number()) != EOF) {
        for (index = 0; index < count; index++) heads[index] = read_number();
        puts(is_lost(heads, count) ? "Yes" : "No");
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
