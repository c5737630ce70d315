/* Sizes are counted up to 99, not 100. */
#include <stdio.h>

int main(void) {
    int n, size;
    while (scanf("%d", &n) == 1 && n) {
        int count[101] = {0}, odd = 0;
        while (n--) scanf("%d", &size), count[size]++;
        for (int i = 1; i < 100; i++) odd |= count[i] & 1;
        printf("%d\n", odd);
    }
}
