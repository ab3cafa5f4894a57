n, k = map(int, input().split())
# Everyone is in a list, and index 0 says "one".
people = list(range(1, n + 1))
i = 0
while len(people) > 1:
    # Count to k, going round the end of the list.
    i = (i + k - 1) % len(people)
    # That one leaves, and the next takes the index.
    del people[i]
# One person is left.
print(people[0])
