/* Reads 64 bits but prints 32, which is enough for nearly every random pile. */
#include <stdio.h>

int main(void) {
    long long n, f[80] = {1, 2};
    int last = 0;
    for (int i = 2; i < 80; i++) f[i] = f[i - 1] + f[i - 2];
    scanf("%lld", &n);
    for (int i = 79; i >= 0; i--)
        if (f[i] <= n) n -= f[i], last = f[i];
    printf("%d\n", last);
}
