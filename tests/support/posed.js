// Public problems as links, and model-written programs for them.
export const links = {
  house: 'problem=ring&reads=n,start,steps&moves=1&asks=place&bounds=n:1..100,steps:-100..100',
  road: 'problem=ring&n=109&first=0&reads=steps,moves&asks=place&bounds=steps:-1000..1000,moves:0..1000',
  order: 'problem=ring&rule=out&reads=n,steps&asks=order&bounds=n:1..10^5,steps:1..10^5',
  left: 'problem=ring&rule=out&reads=n,steps-1&asks=place&bounds=n:1..10^6,steps:0..100',
};

/** It has two inputs, so the search for a cause ends at once. The answer is the input plus 1. */
export const tiny = 'problem=ring&n=3&steps=1&reads=moves&asks=place&bounds=moves:0..1';

export const house = (answer) => `n, a, b = map(int, input().split())\nprint(${answer})`;
export const rightHouse = house('(a - 1 + b) % n + 1');

export const houseInCpp = (answer) =>
  `#include <iostream>\nint main() { int n, a, b; std::cin >> n >> a >> b; std::cout << ${answer}; }`;

/** Counts out with a list. `index` finds the next to leave. */
export const withList = (index, printed) => `n, k = map(int, input().split())
people, order, i = list(range(1, n + 1)), [], 0
while people:
    i = (${index}) % len(people)
    order.append(people.pop(i))
print(${printed})`;

export const rightOrderInCpp = `#include <cstdio>
int left[1 << 18];
int main() {
  int n, k, half = 1 << 17;
  scanf("%d %d", &n, &k);
  for (int i = 0; i < n; ++i) left[half + i] = 1;
  for (int i = half - 1; i > 0; --i) left[i] = left[2 * i] + left[2 * i + 1];
  for (int rank = 0; n > 0; --n) {
    rank = (rank + k - 1) % n;
    int node = 1, rest = rank;
    for (; --left[node], node < half;) {
      node *= 2;
      if (rest >= left[node]) rest -= left[node++];
    }
    printf("%d\\n", node - half + 1);
  }
}`;
