/* Chooses the last pile with a winning move, not the first. */
#include <stdio.h>

int main(void) {
    static int pile[500000];
    int k, sum = 0, chosen = 0;
    scanf("%d", &k);
    for (int i = 0; i < k; i++) scanf("%d", &pile[i]), sum ^= pile[i];
    if (!sum) return puts("lose"), 0;
    for (int i = 0; i < k; i++)
        if ((pile[i] ^ sum) < pile[i]) chosen = i;
    printf("%d %d\n", pile[chosen] - (pile[chosen] ^ sum), chosen + 1);
    pile[chosen] ^= sum;
    for (int i = 0; i < k; i++) printf("%d%c", pile[i], i + 1 < k ? ' ' : '\n');
}
