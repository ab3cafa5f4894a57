# How many of the first x sweets go on a lap that passes over p.
def gone(x: int, p: int, k: int) -> int:
    return (x - p + k - 1) // k


for _ in range(int(input())):
    n, k = map(int, input().split())
    row = "0" + input().strip() + "0"
    # A liked range: how many sweets lie before each of its ends.
    ends = [x for x in range(len(row) - 1) if row[x] != row[x + 1]]
    left = n
    p = 0
    answer = 0
    while ends:
        p %= left
        # Right if this lap turns out to be the last.
        answer = n - left + gone(ends[-1], p, k)
        ends = [x - gone(x, p, k) for x in ends]
        while ends and ends[-1] == ends[-2]:
            del ends[-2:]
        taken = gone(left, p, k)
        # The unfinished count goes on in the next lap.
        p += taken * k - left
        left -= taken
    print(answer)
