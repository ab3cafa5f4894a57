n, k, s = map(int, input().split())
# The first bolt is one move of k + 1 after the lock bolt.
print((s + k + 1) % n)
