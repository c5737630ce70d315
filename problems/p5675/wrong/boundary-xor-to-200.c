/* Piles reach 200, but their xor reaches 255. */
#include <stdio.h>

int main(void) {
    int n, pile[200];
    long long total = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &pile[i]);
    for (int marked = 0; marked < n; marked++) {
        int ways[256] = {1};
        for (int i = 0; i < n; i++)
            for (int x = 0; x < 256 && i != marked; x++)
                if (x < (x ^ pile[i])) ways[x] = ways[x ^ pile[i]] = (ways[x] + ways[x ^ pile[i]]) % 1000000007;
        for (int x = pile[marked]; x <= 200; x++) total += ways[x];
    }
    printf("%lld\n", total % 1000000007);
}
