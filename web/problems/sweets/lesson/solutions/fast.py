# How many of the first x go on a lap that passes over p.
def gone(x: int, p: int, k: int) -> int:
    return (x - p + k - 1) // k


for _ in range(int(input())):
    n, k = map(int, input().split())
    row = "0" + input().strip() + "0"
    # How many sweets lie before each end of a liked range.
    ends = [x for x in range(len(row) - 1) if row[x] != row[x + 1]]
    left = n
    p = 0
    answer = 0
    while ends:
        # Leave out the laps on which nothing is eaten.
        p %= left
        # Right if this lap turns out to be the last.
        answer = n - left + gone(ends[-1], p, k)
        # The ends move left, past what is eaten.
        ends = [x - gone(x, p, k) for x in ends]
        while ends and ends[-1] == ends[-2]:
            del ends[-2:]
        taken = gone(left, p, k)
        # The unfinished count goes on in the next lap.
        p += taken * k - left
        left -= taken
    # Every range is finished.
    print(answer)
