/* The largest heap is worth 2^31, which makes a signed sum negative. */
#include <stdio.h>

int main(void) {
    int cases, n, size;
    for (scanf("%d", &cases); cases--;) {
        int sum = 0;
        scanf("%d", &n);
        for (int i = 1; i <= n; i++) {
            scanf("%d", &size);
            sum ^= size % 4 == 3 ? size + 1u : size % 4 == 0 ? size - 1u : size;
        }
        puts(sum > 0 ? "Alice" : "Bob");
    }
}
