#include <algorithm>
#include <iostream>

int main() {
  long long n = 0;
  long long k = 0;
  std::cin >> n >> k;
  // With k = 1 the last person survives.
  long long seat = k == 1 ? n - 1 : 0;
  long long size = 1;
  // Up to a few times k, a jump costs more than the steps that it saves.
  while (size < n && size < 4 * k && k > 1) {
    ++size;
    seat = (seat + k) % size;
  }
  while (size < n && k > 1) {
    // A step adds k to the seat and 1 to the size: so many until it catches up.
    long long steps = ((size - seat - 1) / (k - 1)) + 1;
    steps = std::min(steps, n - size);
    size += steps;
    seat = (seat + (steps * k)) % size;
  }
  std::cout << seat + 1 << '\n';
}
