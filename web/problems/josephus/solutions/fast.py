def survivor(n: int, k: int) -> int:
    # With k = 1 the last person survives.
    if k == 1:
        return n
    seat = 0
    size = 1
    # Up to a few times k, a jump costs more than the steps that it saves.
    for size in range(2, min(n, 4 * k) + 1):
        seat = (seat + k) % size
    while size < n:
        # A step adds k to the seat and 1 to the size: so many until it catches up.
        steps = (size - seat - 1) // (k - 1) + 1
        steps = min(steps, n - size)
        size += steps
        seat = (seat + steps * k) % size
    return seat + 1


print(survivor(*map(int, input().split())))
