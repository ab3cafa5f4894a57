#include <algorithm>
#include <iostream>

int main() {
  long long a = 0;
  long long b = 0;
  long long t = 0;
  std::cin >> a >> b >> t;
  // The second remainder turns a whole film's wait into 0.
  const long long first = (a - (t % a)) % a;
  const long long second = (b - (t % b)) % b;
  std::cout << std::min(first, second) << '\n';
}
