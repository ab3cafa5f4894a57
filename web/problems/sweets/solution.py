for _ in range(int(input())):
    n, k = map(int, input().split())
    left = list(input().strip())
    liked = left.count("1")
    i = 0
    while liked > 0:
        i %= len(left)
        liked -= left.pop(i) == "1"
        i += k - 1
    print(n - len(left))
