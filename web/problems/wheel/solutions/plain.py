n, k, s = map(int, input().split())
bolt = s
# The first bolt is n - 1 moves before the last.
for _ in range(n - 1):
    # Adding n keeps it from going below 0.
    bolt = (bolt + n - (k + 1) % n) % n
print(bolt)
