/* Skips every edge to the parent, and so misses a cycle of two edges. */
#include <stdio.h>

#define IS_WAY_BACK (w == parent)
#define COUNTS_LOOPS 1
#include "../hackenbush.h"

int main(void) {
    int graphs;
    while (scanf("%d", &graphs) == 1) {
        int sum = 0;
        while (graphs--) sum ^= read_graph();
        puts(sum ? "Sally" : "Harry");
    }
}
