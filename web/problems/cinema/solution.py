import sys

a, b, t = map(int, sys.stdin.read().split())
print(min(-t % a, -t % b))
