#include <iostream>

int main() {
  long long n = 0;
  long long k = 0;
  long long s = 0;
  std::cin >> n >> k >> s;
  // The first bolt is one move of k + 1 after the lock bolt.
  std::cout << (s + k + 1) % n << '\n';
}
