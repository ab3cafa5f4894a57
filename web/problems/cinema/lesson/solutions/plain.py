a = int(input())
b = int(input())
t = int(input())
# Luka has just come.
wait = 0
# A film starts when its length divides the minute.
while (t + wait) % a != 0 and (t + wait) % b != 0:
    # Wait one more minute.
    wait += 1
# A film starts now.
print(wait)
