/* POJ 3710, trees with rings: a sum of Green Hackenbush games. The method takes any graph, so
 * doubled edges and loops in the data do no harm. */

#include <stdio.h>

/* The statement allows 99 vertices and 499 edges. */
enum { MAX_VERTICES = 10000, MAX_EDGES = 50000, ROOT = 1, NO_ARC = -1 };

/* The next number of the input, or EOF. */
static int read_number(void);

static struct Vertex {
    /* The head of the list of arcs that the search has yet to follow from here. */
    int next_arc;
    /* The root has depth 1, and 0 marks a vertex that is not reached yet. */
    int depth;
    /* The least depth that one back edge reaches from this vertex's subtree. */
    int reach;
    int value;
} vertices[MAX_VERTICES + 1];

/* `arc ^ 1` is the same edge, backwards. */
static struct Arc {
    int target, next_arc;
} arcs[2 * MAX_EDGES];

static void add_arc(int arc, int from, int to) {
    arcs[arc].target = to;
    arcs[arc].next_arc = vertices[from].next_arc;
    vertices[from].next_arc = arc;
}

static void read_edges(void) {
    static const struct Vertex unseen = {NO_ARC, 0, MAX_VERTICES + 1, 0};
    int last = read_number();
    int count = read_number(), vertex, edge;
    for (vertex = 0; vertex <= last || vertex <= ROOT; vertex++) vertices[vertex] = unseen;
    for (edge = 0; edge < count; edge++) {
        int one = read_number();
        int other = read_number();
        if (other == EOF) break;
        add_arc(2 * edge, one, other);
        add_arc(2 * edge + 1, other, one);
    }
}

static int smaller(int one, int other) {
    return one < other ? one : other;
}

/* A depth-first search, which keeps the arcs that lead from `here` back to the root. */
static int grundy(int root) {
    static int way_back[MAX_VERTICES + 2] = {NO_ARC};
    struct Vertex *here = &vertices[root];
    here->depth = 1;
    for (;;) {
        int arc = here->next_arc;
        if (arc != NO_ARC) {
            struct Vertex *there = &vertices[arcs[arc].target];
            here->next_arc = arcs[arc].next_arc;
            if (there->depth == 0) {
                there->depth = here->depth + 1;
                way_back[here->depth] = arc ^ 1;
                here = there;
            } else if (way_back[here->depth - 1] != arc) {
                /* An edge on a cycle fuses to a loop, worth 1. Only its odd arc counts it. */
                here->value ^= arc & 1;
                here->reach = smaller(here->reach, there->depth);
            }
        } else if (here->depth > 1) {
            struct Vertex *parent = &vertices[arcs[way_back[here->depth - 1]].target];
            int is_bridge = here->reach > parent->depth;
            parent->value ^= is_bridge ? here->value + 1 : here->value ^ 1;
            parent->reach = smaller(parent->reach, here->reach);
            here = parent;
        } else {
            return here->value;
        }
    }
}

int main(void) {
    int graphs;
    while ((graphs = read_number()) != EOF) {
        int nim_sum = 0;
        while (graphs-- > 0) {
            read_edges();
            nim_sum ^= grundy(ROOT);
        }
        puts(nim_sum == 0 ? "Harry" : "Sally");
    }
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
