#include <iostream>

int main() {
  long long a = 0;
  long long b = 0;
  long long t = 0;
  std::cin >> a >> b >> t;
  // Luka has just come.
  long long wait = 0;
  // A film starts when its length divides the minute.
  while ((t + wait) % a != 0 && (t + wait) % b != 0) {
    // Wait one more minute.
    ++wait;
  }
  // A film starts now.
  std::cout << wait << '\n';
}
