/* The sum is kept in a byte. */
#include <stdio.h>

int main(void) {
    int m, cell;
    while (scanf("%d", &m) == 1 && m) {
        unsigned char sum = 0;
        while (m--) scanf("%d", &cell), sum ^= cell;
        puts(sum ? "Rabbit Win!" : "Grass Win!");
    }
}
