/* An edge from a vertex to itself is not counted. */
#include <stdio.h>

#define IS_WAY_BACK (arc == (entry ^ 1))
#define COUNTS_LOOPS 0
#include "../hackenbush.h"

int main(void) {
    int cases;
    for (scanf("%d", &cases); cases--;) puts(read_graph() ? "Alice" : "Bob");
}
