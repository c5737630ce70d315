/* A double has 53 bits, so a small tower vanishes beside two large ones.
   No small input shows this. */
#include <stdio.h>

static double read_total(void) {
    int heights[3];
    double total = 0;
    scanf("%d %d %d", &heights[0], &heights[1], &heights[2]);
    for (int tower = 0; tower < 3; tower++) {
        double value = 0, weight = 1;
        char cube, bottom = 0;
        for (int level = 0; level < heights[tower]; level++) {
            scanf(" %c", &cube);
            if (level == 0) bottom = cube;
            if (weight < 1 || cube != bottom) weight /= 2;
            value += cube == 'W' ? weight : -weight;
        }
        total += value;
    }
    return total;
}

int main(void) {
    int cases, number;
    scanf("%d", &cases);
    while (cases-- && scanf(" Test %d", &number) == 1) {
        double first = read_total();
        double second = read_total();
        printf("Test %d: %s\n", number, first >= second ? "Yes" : "No");
    }
}
