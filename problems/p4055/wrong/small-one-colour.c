/* Looks for winning cells on only one colour of the chessboard. */
#include <stdio.h>
#include <string.h>

enum { W = 102 };
char maze[W * W], seen[W * W];
int owner[W * W], matched[W * W], steps[] = {1, -1, W, -W};

int augment(int cell) {
    if (seen[cell]) return 0;
    seen[cell] = 1;
    for (int i = 0; i < 4; i++) {
        int to = cell + steps[i];
        if (maze[to] == '.' && (!owner[to] || augment(owner[to]))) return owner[to] = cell;
    }
    return 0;
}

int main(void) {
    int n, m, grown;
    scanf("%d %d", &n, &m);
    for (int row = 1; row <= n; row++) scanf("%s", maze + row * W + 1);
    do {
        grown = 0;
        memset(seen, 0, sizeof seen);
        for (int c = 0; c < W * W; c++)
            if (maze[c] == '.' && (c / W + c % W) % 2 && !matched[c] && augment(c)) grown = matched[c] = 1;
    } while (grown);
    puts(memchr(seen, 1, sizeof seen) ? "WIN" : "LOSE");
    for (int c = 0; c < W * W; c++)
        if (seen[c]) printf("%d %d\n", c / W, c % W);
}
