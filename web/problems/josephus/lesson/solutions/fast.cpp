#include <algorithm>
#include <iostream>

int main() {
  long long n = 0;
  long long k = 0;
  std::cin >> n >> k;
  // With k = 1 the last person survives.
  long long seat = k == 1 ? n - 1 : 0;
  long long size = 1;
  while (size < n && size < 4 * k && k > 1) {
    ++size;
    // While the circle is small, jumps save nothing.
    seat = (seat + k) % size;
  }
  while (size < n && k > 1) {
    // So many steps until the seat passes the end.
    long long steps = ((size - seat - 1) / (k - 1)) + 1;
    steps = std::min(steps, n - size);
    // Put that many people back at once.
    size += steps;
    // Each of them moves the seat on by k.
    seat = (seat + (steps * k)) % size;
  }
  // People are numbered from 1.
  std::cout << seat + 1 << '\n';
}
