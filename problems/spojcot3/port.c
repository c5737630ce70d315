/* SPOJ COT3, blackening paths to the root: a move leaves the subtrees that hang off its path, and
 * they form a sum. Each subtree keeps the set of changes that a move can make to its SG value,
 * and the smaller sets are merged into the larger. O(n log n) time and O(n) memory. */

#include <stdio.h>
#include <stdlib.h>

enum { MAX_VERTICES = 100000, ROOT = 1 };

/* The next number of the input, or EOF. */
static int read_number(void);

/* A set of small numbers, as a complete binary trie in an array. Node i has the children 2i and
 * 2i + 1, and the number x has the leaf width + (x ^ mask). */
typedef struct {
    char *full; /* Whether all the leaves below a node are in the set. */
    int width, mask;
} XorSet;

/* There must be room for the number. */
static void insert(XorSet *set, int number) {
    int node = set->width + (number ^ set->mask);
    if (set->full[node]) return;
    set->full[node] = 1;
    /* When a node and its sibling are both full, so is their parent. */
    while (node > 1 && set->full[node ^ 1]) {
        node /= 2;
        set->full[node] = 1;
    }
}

/* Uses up `other`, which must not be the wider set. */
static void insert_all(XorSet *set, XorSet other) {
    int leaf;
    for (leaf = 0; leaf < other.width; leaf++) {
        if (other.full[other.width + leaf]) insert(set, leaf ^ other.mask);
    }
    free(other.full);
}

/* Uses up `other`. Only the members of the narrower set are moved. */
static void merge(XorSet *set, XorSet other) {
    if (set->width < other.width) {
        XorSet narrower = *set;
        *set = other;
        other = narrower;
    }
    insert_all(set, other);
}

static void make_room_for(XorSet *set, int number) {
    XorSet wider = {NULL, 1, 0};
    if (number < set->width) return;
    while (wider.width <= number) wider.width *= 2;
    wider.full = (char *)calloc(wider.width, 2);
    insert_all(&wider, *set);
    *set = wider;
}

static void xor_all(XorSet *set, int number) {
    make_room_for(set, number);
    set->mask ^= number;
}

static int mex(const XorSet *set) {
    int node = 1, bit;
    if (set->width == 0 || set->full[1]) return set->width;
    for (bit = set->width / 2; bit > 0; bit /= 2) {
        /* A one in the mask exchanges the two halves. */
        int mask_bit = (set->mask & bit) != 0;
        int smaller_half = 2 * node + mask_bit;
        int larger_half = 2 * node + 1 - mask_bit;
        node = set->full[smaller_half] ? larger_half : smaller_half;
    }
    return (node - set->width) ^ set->mask;
}

static int vertices;
static char is_white[MAX_VERTICES + 1];
/* Every vertex but the root, each after its children. */
static int order[MAX_VERTICES], parent[MAX_VERTICES + 1];

/* Removes leaves one by one. Until a vertex is a leaf, `parent` holds the xor of its neighbours. */
static void read_edges_towards_root(void) {
    static int degree[MAX_VERTICES + 1];
    int edge, start, leaf, count = 0;
    for (edge = 1; edge < vertices; edge++) {
        int one = read_number(), other = read_number();
        degree[one]++;
        degree[other]++;
        parent[one] ^= other;
        parent[other] ^= one;
    }
    for (start = 2; start <= vertices; start++) {
        for (leaf = start; leaf != ROOT && degree[leaf] == 1; leaf = parent[leaf]) {
            order[count++] = leaf;
            degree[leaf] = 0;
            degree[parent[leaf]]--;
            parent[parent[leaf]] ^= leaf;
        }
    }
}

/* The SG value of what is left when the path to a vertex is black. */
static int left[MAX_VERTICES + 1];

static void find_what_is_left(void) {
    /* The SG value of each subtree, and the xor of those values over each vertex's children. */
    static int value[MAX_VERTICES + 1], below[MAX_VERTICES + 1];
    static XorSet changes[MAX_VERTICES + 1];
    int index;
    for (index = 0; index < vertices - 1; index++) {
        int vertex = order[index];
        XorSet set = changes[vertex];
        if (is_white[vertex]) {
            /* Choosing the vertex itself changes none of its children. */
            make_room_for(&set, 0);
            insert(&set, 0);
        }
        xor_all(&set, below[vertex]);
        value[vertex] = mex(&set);
        xor_all(&set, value[vertex]);
        merge(&changes[parent[vertex]], set);
        below[parent[vertex]] ^= value[vertex];
    }
    left[ROOT] = below[ROOT];
    for (index = vertices - 2; index >= 0; index--) {
        int vertex = order[index];
        left[vertex] = left[parent[vertex]] ^ value[vertex] ^ below[vertex];
    }
}

int main(void) {
    int vertex, choices = 0;
    vertices = read_number();
    for (vertex = 1; vertex <= vertices; vertex++) is_white[vertex] = read_number() == 0;
    read_edges_towards_root();
    find_what_is_left();
    for (vertex = 1; vertex <= vertices; vertex++) {
        if (is_white[vertex] && left[vertex] == 0) {
            printf("%d\n", vertex);
            choices++;
        }
    }
    if (choices == 0) puts("-1");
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
