/* Treats the 1 x 1 board as a win, although the starter has no move there. */
#include <stdio.h>

int main(void) {
    int n;
    while (scanf("%d", &n) == 1 && n) puts(n == 1 || n % 2 == 0 ? "Alice" : "Bob");
}
