import sys

n, k, s = map(int, sys.stdin.read().split())
print((s + k + 1) % n)
