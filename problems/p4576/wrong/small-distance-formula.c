/* Guesses the length from the distance alone, but White can run until a corner stops it. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int n, a, b, c, d;
    scanf("%d %d %d %d %d", &n, &a, &b, &c, &d);
    int distance = abs(a - c) + abs(b - d);
    if (distance == 1) puts("WHITE 1");
    else printf("BLACK %d\n", 2 * distance - 2);
}
