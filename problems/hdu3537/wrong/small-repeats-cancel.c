/* A place that is listed twice cancels itself, although it is still a head. */
#include <stdio.h>

int main(void) {
    int n, place;
    while (scanf("%d", &n) == 1) {
        int sum = 0;
        while (n-- && scanf("%d", &place) == 1) {
            int ones = 0;
            for (int rest = place; rest; rest /= 2) ones += rest % 2;
            sum ^= ones % 2 ? 2 * place : 2 * place + 1;
        }
        puts(sum ? "No" : "Yes");
    }
}
