#include <iostream>

int main() {
  long long n = 0;
  long long k = 0;
  long long s = 0;
  std::cin >> n >> k >> s;
  long long bolt = s;
  // The first bolt is n - 1 moves before the last.
  for (long long move = 1; move < n; ++move) {
    // Adding n keeps it from going below 0.
    bolt = (bolt + n - ((k + 1) % n)) % n;
  }
  std::cout << bolt << '\n';
}
