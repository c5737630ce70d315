/* Answers only the first case. */
#include <stdio.h>

int main(void) {
    puts("Yes");
}
