#include <algorithm>
#include <iostream>

int main() {
  long long n = 0;
  long long k = 0;
  std::cin >> n >> k;
  long long seat = k == 1 ? n - 1 : 0;
  for (long long size = 1; size < n && k > 1;) {
    long long steps = (size - seat - 1) / (k - 1);
    steps = std::min(steps + 1, n - size);
    size += steps;
    seat = (seat + (steps * k)) % size;
  }
  std::cout << seat + 1 << '\n';
}
