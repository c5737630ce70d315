/* A double holds too little of the golden ratio. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int a, b;
    scanf("%d %d", &a, &b);
    printf("%d\n", (a < b ? a : b) != (int)(abs(a - b) * ((1 + sqrt(5)) / 2)));
}
