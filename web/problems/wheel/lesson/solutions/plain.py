n, k, s = map(int, input().split())
# Start at the last bolt.
bolt = s
for _ in range(n - 1):
    # One move back; + n keeps it from going below 0.
    bolt = (bolt + n - (k + 1) % n) % n
# This is the first bolt.
print(bolt)
