/* The search calls the empty board lost. */
#include <stdio.h>

char known[1 << 20];

int wins(const int *height) {
    int key = 0, next[10];
    for (int i = 0; i < 10; i++) key |= 1 << (height[i] + 9 - i);
    if (known[key]) return known[key] - 1;
    for (int column = 9; column >= 0; column--)
        for (int row = !column; row < height[column]; row++) {
            for (int i = 0; i < 10; i++) next[i] = i >= column && height[i] > row ? row : height[i];
            if (!wins(next)) return known[key] = 2, 1;
        }
    return known[key] = 1, 0;
}

int main(void) {
    int cases;
    for (scanf("%d", &cases); cases--;) {
        int height[10];
        for (int i = 0; i < 10; i++) scanf("%d", &height[i]);
        puts(wins(height) ? "W" : "L");
    }
}
