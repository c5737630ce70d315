/* The sum is not cleared between cases. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int n, m, a, b, sum = 0;
    while (scanf("%d %d", &n, &m) == 2) {
        while (n--) scanf("%d %d", &a, &b), sum ^= abs(a - b) - 1;
        puts(sum ? "I WIN!" : "BAD LUCK!");
    }
}
