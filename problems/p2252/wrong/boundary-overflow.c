/* Five times the square of the difference overflows 32 bits. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int a, b;
    scanf("%d %d", &a, &b);
    unsigned k = abs(a - b);
    printf("%d\n", (a < b ? a : b) != (k + (int)sqrt(5 * k * k)) / 2);
}
