n, k = map(int, input().split())
# With k = 1 the last person survives.
seat = n - 1 if k == 1 else 0
size = 1
while size < n and k > 1:
    # A step adds k to the seat and 1 to the size: so many until it catches up.
    steps = (size - seat - 1) // (k - 1) + 1
    steps = min(steps, n - size)
    size += steps
    seat = (seat + steps * k) % size
print(seat + 1)
