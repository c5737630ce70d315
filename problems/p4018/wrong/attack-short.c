/* The pile is kept in 16 bits. */
#include <stdio.h>

int main(void) {
    int cases;
    unsigned short n;
    for (scanf("%d", &cases); cases--;) {
        scanf("%hu", &n);
        puts(n % 6 ? "October wins!" : "Roy wins!");
    }
}
