/* The least that any solution must do: start, and turn the input's digits into numbers. */
#include <stdio.h>

static unsigned char buffer[65536];

int main(void) {
    unsigned long checksum = 0, value = 0;
    for (;;) {
        const unsigned char *at = buffer, *end = buffer + fread(buffer, 1, sizeof buffer, stdin);
        if (at == end) break;
        for (; at < end; at++) {
            unsigned worth = *at - (unsigned)'0';
            if (worth <= 9) {
                value = 10 * value + worth;
            } else if (value != 0) {
                checksum ^= value;
                value = 0;
            }
        }
    }
    /* Printing it keeps the compiler from dropping the work. */
    printf("%lu\n", checksum);
    return 0;
}
