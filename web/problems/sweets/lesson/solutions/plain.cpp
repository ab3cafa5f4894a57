#include <iostream>
#include <string>

int main() {
  int tests = 0;
  std::cin >> tests;
  while (tests-- > 0) {
    std::size_t n = 0;
    std::size_t k = 0;
    std::string left;
    std::cin >> n >> k >> left;
    // Sweet 1 has index 0.
    std::size_t i = 0;
    while (left.find('1') != std::string::npos) {
      // After the end of the list comes its start.
      i %= left.size();
      // She eats that sweet.
      left.erase(i, 1);
      // The next one slides into the gap and is "one".
      i += k - 1;
    }
    // No liked sweet is left.
    std::cout << n - left.size() << '\n';
  }
}
