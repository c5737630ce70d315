#include <iostream>

int main() {
    for (long long n; std::cin >> n && n != 0;) {
        long long low = 1, high = 2;
        while (high < n) high += low, low = high - low;
        std::cout << (high == n ? "Second win" : "First win") << '\n';
    }
}
