#include <iostream>

int main() {
  long long n = 0;
  long long k = 0;
  std::cin >> n >> k;
  // The survivor's seat, from 0, in a circle of one.
  long long seat = 0;
  for (long long size = 2; size <= n; ++size) {
    // One more person moves it on by k.
    seat = (seat + k) % size;
  }
  // People are numbered from 1.
  std::cout << seat + 1 << '\n';
}
