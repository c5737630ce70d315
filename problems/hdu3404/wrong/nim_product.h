/* The nim product of two numbers of `bits` bits. It is right. */
int product(int x, int y, int bits) {
    if (x < 2 || y < 2) return x * y;
    int half = bits / 2, mask = (1 << half) - 1;
    int high = product(x >> half, y >> half, half), low = product(x & mask, y & mask, half);
    int both = product(x >> half ^ x & mask, y >> half ^ y & mask, half);
    return (both ^ low) << half ^ low ^ product(high, 1 << (half - 1), half);
}
