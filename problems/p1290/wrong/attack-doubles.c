/* A double cannot tell the ratio of two large Fibonacci numbers from the golden ratio. */
#include <stdio.h>

int main(void) {
    int cases;
    double m, n;
    scanf("%d", &cases);
    while (cases-- && scanf("%lf %lf", &m, &n) == 2) {
        double ratio = m > n ? m / n : n / m;
        puts(ratio == 1 || ratio > 1.6180339887498949 ? "Stan wins" : "Ollie wins");
    }
}
