#include <iostream>

int main() {
  long long n = 0;
  long long k = 0;
  long long s = 0;
  std::cin >> n >> k >> s;
  // Start at the last bolt.
  long long bolt = s;
  for (long long move = 1; move < n; ++move) {
    // One move back; + n keeps it from going below 0.
    bolt = (bolt + n - ((k + 1) % n)) % n;
  }
  // This is the first bolt.
  std::cout << bolt << '\n';
}
