/* Calls every move from a won position a mistake, even one that keeps the win. */
#include <stdio.h>
#include <string.h>

enum { W = 42 };
char board[W * W];
int steps[] = {1, -1, W, -W};

int wins(int gap, char colour) {
    int won = 0;
    for (int i = 0; i < 4 && !won; i++) {
        int to = gap + steps[i];
        if (board[to] != colour) continue;
        board[gap] = colour, board[to] = '.';
        won = !wins(to, 'O' + 'X' - colour);
        board[to] = colour, board[gap] = '.';
    }
    return won;
}

int main(void) {
    int n, m, k, row, column, count = 0, mistakes[1000];
    scanf("%d %d", &n, &m);
    for (row = 1; row <= n; row++) scanf("%s", board + row * W + 1);
    int gap = (char *)memchr(board, '.', sizeof board) - board;
    scanf("%d", &k);
    for (int move = 0; move < 2 * k; move++) {
        if (move % 2 == 0 && wins(gap, 'O')) mistakes[count++] = move / 2 + 1;
        scanf("%d %d", &row, &column);
        board[gap] = board[row * W + column];
        board[gap = row * W + column] = '.';
    }
    printf("%d\n", count);
    for (int i = 0; i < count; i++) printf("%d\n", mistakes[i]);
}
