/* A float cannot tell a large Fibonacci number from its neighbours. */
#include <stdio.h>

int main(void) {
    float n;
    while (scanf("%f", &n) == 1 && n) {
        long long low = 1, high = 2;
        while (high < n) high += low, low = high - low;
        puts(high == n ? "Second win" : "First win");
    }
}
