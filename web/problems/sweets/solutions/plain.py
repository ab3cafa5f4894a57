for _ in range(int(input())):
    n, k = map(int, input().split())
    left = input().strip()
    i = 0
    while "1" in left:
        i %= len(left)
        left = left[:i] + left[i + 1 :]
        # The next sweet slides into the gap and counts as the first.
        i += k - 1
    print(n - len(left))
