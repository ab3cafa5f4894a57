a = int(input())
b = int(input())
t = int(input())
# The second remainder turns a whole film's wait into 0.
first = (a - t % a) % a
second = (b - t % b) % b
print(min(first, second))
