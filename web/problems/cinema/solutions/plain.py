a = int(input())
b = int(input())
t = int(input())
wait = 0
# A film starts when its length divides the minute.
while (t + wait) % a != 0 and (t + wait) % b != 0:
    wait += 1
print(wait)
