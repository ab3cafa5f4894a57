a = int(input())
b = int(input())
t = int(input())
# The second remainder turns a whole film into 0.
first = (a - t % a) % a
# The same for the other hall.
second = (b - t % b) % b
# The shorter wait wins.
print(min(first, second))
