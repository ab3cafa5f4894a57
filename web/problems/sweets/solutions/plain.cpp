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
    std::size_t i = 0;
    while (left.find('1') != std::string::npos) {
      i %= left.size();
      left.erase(i, 1);
      // The next sweet slides into the gap and counts as the first.
      i += k - 1;
    }
    std::cout << n - left.size() << '\n';
  }
}
