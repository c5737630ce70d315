/* Takes the starter's piece to be the left one. */
#include <stdio.h>

int main(void) {
    int n, m, a, b;
    while (scanf("%d %d", &n, &m) == 2) {
        int sum = 0;
        while (n--) scanf("%d %d", &a, &b), sum ^= b - a - 1;
        puts(sum ? "I WIN!" : "BAD LUCK!");
    }
}
