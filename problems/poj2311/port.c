/* POJ 2311, cutting paper. Whoever cuts off a strip one cell wide loses, so forbid such cuts. The
   pieces are then a sum of games. */

#include <stdio.h>

/* The largest SG value is 9, so the xor of two values is below 16. */
enum { MAX_SIDE = 200, VALUE_LIMIT = 16 };

/* The next number of the input, or EOF. */
static int read_number(void);

static int values[MAX_SIDE + 1][MAX_SIDE + 1];

/* Fills in the SG value of each sheet, as values[width][height]. Every side is at least 2. */
static void sheet_values(void) {
    int width, height, part;
    for (width = 2; width <= MAX_SIDE; width++) {
        for (height = 2; height <= width; height++) {
            char reached[VALUE_LIMIT] = {0};
            int value = 0;
            /* `part` is the smaller part of the side that is cut. */
            for (part = 2; part <= width / 2; part++)
                reached[values[part][height] ^ values[width - part][height]] = 1;
            for (part = 2; part <= height / 2; part++)
                reached[values[width][part] ^ values[width][height - part]] = 1;
            while (reached[value]) value++;
            /* Turning a sheet does not change its value. */
            values[width][height] = value;
            values[height][width] = value;
        }
    }
}

int main(void) {
    int width, height;
    sheet_values();
    while ((width = read_number()) != EOF && (height = read_number()) != EOF)
        puts(values[width][height] == 0 ? "LOSE" : "WIN");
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
