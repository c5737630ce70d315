/* Treats a single 1 apart, but not a row of them. */
#include <stdio.h>

int main(void) {
    int cases, n, pile;
    for (scanf("%d", &cases); cases--;) {
        int sum = 0;
        scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%d", &pile), sum ^= pile;
        puts(sum && !(n == 1 && pile == 1) ? "John" : "Brother");
    }
}
