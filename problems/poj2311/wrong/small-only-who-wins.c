/* Records only who wins each piece, and supposes that a cut wins only if both parts are lost. */
#include <stdio.h>

char won[201][201];

int main(void) {
    int w, h;
    for (w = 2; w <= 200; w++)
        for (h = 2; h <= 200; h++) {
            for (int i = 2; i <= w - 2; i++) won[w][h] |= !won[i][h] && !won[w - i][h];
            for (int i = 2; i <= h - 2; i++) won[w][h] |= !won[w][i] && !won[w][h - i];
        }
    while (scanf("%d %d", &w, &h) == 2) puts(won[w][h] ? "WIN" : "LOSE");
}
