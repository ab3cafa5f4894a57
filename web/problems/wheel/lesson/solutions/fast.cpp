#include <iostream>

int main() {
  long long n = 0;
  long long k = 0;
  long long s = 0;
  std::cin >> n >> k >> s;
  // One move on from the lock bolt.
  const long long place = s + k + 1;
  // Take away the whole laps.
  std::cout << place % n << '\n';
}
