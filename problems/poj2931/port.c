/* POJ 2931, comparing towers: each tower is a Blue-Red Hackenbush stalk, and so a number. The answer
   is yes exactly when the first set has at least the total of the second.

   A total can need 56 bits, which is too many for an int or a double. So we keep the difference of the
   totals as an array: counts[i] says how many times it contains 2^-i, and may be negative. */

#include <stdio.h>

enum { MAX_HEIGHT = 50 };

/* The next number of the input. */
static int read_number(void);
/* The next cube of the input: 1 for white, and -1 for black. */
static int read_cube(void);

/* Reads a tower, and adds its value times `sign`. Each cube counts 1 until the colour first changes.
   From there on, each cube counts half as much as the one below it. */
static void add_tower(int *counts, int height, int sign) {
    int index, bottom = 0, halvings = 0;
    for (index = 0; index < height; index++) {
        int cube = read_cube();
        if (index == 0) bottom = cube;
        if (halvings > 0 || cube != bottom) halvings++;
        counts[halvings] += sign * cube;
    }
}

/* Reads a set of three towers, and adds their total times `sign`. */
static void add_total(int *counts, int sign) {
    int heights[3], tower;
    for (tower = 0; tower < 3; tower++) heights[tower] = read_number();
    for (tower = 0; tower < 3; tower++) add_tower(counts, heights[tower], sign);
}

/* The number rounded down, which is negative exactly when the number is. */
static int round_down(const int *counts) {
    int halvings, carry = 0;
    for (halvings = MAX_HEIGHT - 1; halvings > 0; halvings--) {
        carry += counts[halvings];
        /* C's division does not round a negative number down. */
        if (carry % 2 != 0) carry--;
        carry /= 2;
    }
    return counts[0] + carry;
}

int main(void) {
    int cases = read_number();
    while (cases-- > 0) {
        int counts[MAX_HEIGHT] = {0};
        int number = read_number();
        add_total(counts, 1);
        add_total(counts, -1);
        printf("Test %d: %s\n", number, round_down(counts) >= 0 ? "Yes" : "No");
    }
    return 0;
}

/* The next byte, or EOF. Reading in blocks is several times faster than scanf. */
static int read_byte(void) {
    static unsigned char block[1 << 16];
    static size_t at, length;
    if (at == length) {
        at = 0;
        length = fread(block, 1, sizeof block, stdin);
        if (length == 0) return EOF;
    }
    return block[at++];
}

/* Skips whatever is not a digit, such as the word "Test". */
static int read_number(void) {
    int number = 0, byte = read_byte();
    while (byte != EOF && (byte < '0' || byte > '9')) byte = read_byte();
    for (; byte >= '0' && byte <= '9'; byte = read_byte()) number = 10 * number + (byte - '0');
    return number;
}

static int read_cube(void) {
    int byte = read_byte();
    while (byte != EOF && byte <= ' ') byte = read_byte();
    return byte == 'W' ? 1 : -1;
}
