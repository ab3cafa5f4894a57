n, k = map(int, input().split())
# The survivor's seat, from 0, in a circle of one.
seat = 0
for size in range(2, n + 1):
    # One more person moves it on by k.
    seat = (seat + k) % size
# People are numbered from 1.
print(seat + 1)
