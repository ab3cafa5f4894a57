n, k, s = map(int, input().split())
# One move on from the lock bolt.
place = s + k + 1
# Take away the whole laps.
print(place % n)
