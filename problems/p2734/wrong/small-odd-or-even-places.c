/* Takes all the odd places or all the even ones. That avoids a loss, but is not always best. */
#include <stdio.h>

int main(void) {
    int n, number, sums[2] = {0, 0};
    scanf("%d", &n);
    for (int place = 0; place < n; place++) {
        scanf("%d", &number);
        sums[place % 2] += number;
    }
    int own = n % 2 == 0 && sums[1] > sums[0];
    printf("%d %d\n", sums[own], sums[!own]);
}
