#include <algorithm>
#include <iostream>

int main() {
  long long a = 0;
  long long b = 0;
  long long t = 0;
  std::cin >> a >> b >> t;
  // The second remainder turns a whole film into 0.
  const long long first = (a - (t % a)) % a;
  // The same for the other hall.
  const long long second = (b - (t % b)) % b;
  // The shorter wait wins.
  std::cout << std::min(first, second) << '\n';
}
