/* Deals the middle cards from the last pile to the first, and not from the largest down. */
#include <stdio.h>

int main(void) {
    int piles, size, card, middles[100], count = 0, totals[2] = {0, 0};
    for (scanf("%d", &piles); piles--;) {
        scanf("%d", &size);
        for (int above = 0; above < size; above++) {
            scanf("%d", &card);
            if (2 * above + 1 == size) middles[count++] = card;
            else totals[2 * above >= size] += card;
        }
    }
    for (int turn = 0; count; turn++) totals[turn % 2] += middles[--count];
    printf("%d %d\n", totals[0], totals[1]);
}
