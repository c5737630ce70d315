import sys

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    count = next(numbers)
    cells = [0] + sorted(next(numbers) for _ in range(count))
    total = 0
    for i in range(count, 0, -2):
        total ^= cells[i] - cells[i - 1] - 1
    print("Georgia will win" if total else "Bob will win")
