/* The last Fibonacci number below 2^31 is left out. */
#include <stdio.h>

int main(void) {
    int fibonacci[43] = {2, 3}, n;
    for (int i = 2; i < 43; i++) fibonacci[i] = fibonacci[i - 1] + fibonacci[i - 2];
    while (scanf("%d", &n) == 1 && n) {
        int lost = 0;
        for (int i = 0; i < 43; i++) lost |= fibonacci[i] == n;
        puts(lost ? "Second win" : "First win");
    }
}
