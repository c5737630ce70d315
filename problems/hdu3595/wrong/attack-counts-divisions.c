/* A board is thought to last one turn for each division of Euclid's algorithm. */
#include <stdio.h>

static int divisions(int a, int b) { return b ? 1 + divisions(b, a % b) : 0; }

static int wins(int a, int b) { return b && (a >= 2 * b || !wins(b, a % b)); }

int main(void) {
    int n, p, q;
    while (scanf("%d", &n) == 1) {
        int longest[2] = {0, -1};
        while (n-- && scanf("%d %d", &p, &q) == 2) {
            int a = p > q ? p : q, b = p + q - a;
            if (divisions(a, b) > longest[wins(a, b)]) longest[wins(a, b)] = divisions(a, b);
        }
        puts(longest[1] >= longest[0] ? "MM" : "GG");
    }
}
