def survivor(n: int, k: int) -> int:
    # With k = 1 the last person survives.
    if k == 1:
        return n
    seat = 0
    size = 1
    for size in range(2, min(n, 4 * k) + 1):
        # While the circle is small, jumps save nothing.
        seat = (seat + k) % size
    while size < n:
        # So many steps until the seat passes the end.
        steps = (size - seat - 1) // (k - 1) + 1
        steps = min(steps, n - size)
        # Put that many people back at once.
        size += steps
        # Each of them moves the seat on by k.
        seat = (seat + steps * k) % size
    # People are numbered from 1.
    return seat + 1


print(survivor(*map(int, input().split())))
