/* SPOJ CLK, Chomp: no formula is known, so a sieve settles all 184,756 boards once. A board that
 * is still unmarked in its turn is lost, and marks every board that can move to it. */

#include <stdio.h>

enum { SIDE = 10 };

/* The next number of the input, or EOF. */
static int read_number(void);

/* The heights of the columns, which never increase. */
typedef int Board[SIDE];

/* Whether each board is won, by its outline. */
static char won[1 << (2 * SIDE)];

/* The board's outline as a path of 2 * SIDE steps, with a bit set for the top of each column. */
static int outline(const Board board) {
    int path = 0, column;
    for (column = 0; column < SIDE; column++) path |= 1 << (board[column] + SIDE - 1 - column);
    return path;
}

/* Visits `board` and every other way to raise its columns from `column` to before `end`, in
 * lexicographic order. Leaves the board as it was. */
static void for_each_raising(Board board, int column, int end, void (*visit)(Board)) {
    if (column == end) {
        visit(board);
    } else {
        int height = board[column], ceiling = column == 0 ? (int)SIDE : board[column - 1];
        for (; board[column] <= ceiling; board[column]++) {
            for_each_raising(board, column + 1, end, visit);
        }
        board[column] = height;
    }
}

static void mark_won(Board board) {
    won[outline(board)] = 1;
}

/* Marks every board that can move to `lost`. */
static void mark_boards_before(Board lost) {
    int start, end;
    /* A bite leaves one run of equal columns, so undoing it raises one run. */
    for (start = 0; start < SIDE; start = end) {
        end = start + 1;
        while (end < SIDE && lost[end] == lost[start]) end++;
        for_each_raising(lost, start, end, mark_won);
    }
    /* The board itself was visited too. */
    won[outline(lost)] = 0;
}

static void settle(Board board) {
    if (!won[outline(board)]) mark_boards_before(board);
}

static void find_won_boards(void) {
    Board empty = {0};
    /* The opponent has just taken the poisoned counter. */
    mark_won(empty);
    /* A move only lowers columns, so it leads to a board that came earlier. */
    for_each_raising(empty, 0, SIDE, settle);
}

/* Says whether the input held a whole board. */
static int read_board(Board board) {
    int column;
    for (column = 0; column < SIDE; column++) board[column] = read_number();
    return board[SIDE - 1] != EOF;
}

int main(void) {
    Board board;
    int cases = read_number();
    find_won_boards();
    while (cases-- > 0 && read_board(board)) puts(won[outline(board)] ? "W" : "L");
    return 0;
}

/* Skips whatever is not a digit. Reading in blocks is several times faster than scanf. */
static int read_number(void) {
    static char block[1 << 16];
    static const char *at, *end;
    int number = EOF;
    for (;; at++) {
        if (at == end) {
            at = block;
            end = block + fread(block, 1, sizeof block, stdin);
            if (at == end) return number;
        }
        if (*at >= '0' && *at <= '9') number = (number == EOF ? 0 : 10 * number) + (*at - '0');
        else if (number != EOF) return number;
    }
}
