/* Where both players can move, takes the midpoint of their best options, not the simplest number. */
#include <stdio.h>

double values[256][256];
char known[256][256];

double value(int white, int black) {
    if (known[white][black]) return values[white][black];
    double low = -99, high = 99, option;
    for (int at = 1; at < 256; at *= 2) {
        int is_free = at > 1 && !((white | black) & at / 2);
        if (black & at && (option = value(white, black - at)) > low) low = option;
        if (white & at && is_free && (option = value(white - at / 2, black)) > low) low = option;
        if (white & at && (option = value(white - at, black)) < high) high = option;
        if (black & at && is_free && (option = value(white, black - at / 2)) < high) high = option;
    }
    known[white][black] = 1;
    if (low == -99 && high == 99) return 0;
    return values[white][black] = low == -99 ? high - 1 : high == 99 ? low + 1 : (low + high) / 2;
}

int main(void) {
    int n, white[8] = {0}, black[8] = {0};
    char row[9];
    double sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%8s", row);
        for (int j = 0; j < n; j++) white[j] |= (row[j] == 'W') << i, black[j] |= (row[j] == 'B') << i;
    }
    for (int j = 0; j < n; j++) sum += value(white[j], black[j]);
    puts(sum > 0 ? "Takahashi" : "Snuke");
}
