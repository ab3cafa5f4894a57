n, k = map(int, input().split())
seat = n - 1 if k == 1 else 0
size = 1
while size < n and k > 1:
    steps = (size - seat - 1) // (k - 1)
    steps = min(steps + 1, n - size)
    size += steps
    seat = (seat + steps * k) % size
print(seat + 1)
