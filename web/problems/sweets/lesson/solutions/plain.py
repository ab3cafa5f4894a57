for _ in range(int(input())):
    n, k = map(int, input().split())
    left = input().strip()
    # Sweet 1 has index 0.
    i = 0
    while "1" in left:
        # After the end of the list comes its start.
        i %= len(left)
        # She eats that sweet.
        left = left[:i] + left[i + 1 :]
        # The next one slides into the gap and is "one".
        i += k - 1
    # No liked sweet is left.
    print(n - len(left))
