#include <iostream>
#include <string>
#include <vector>

// How many of the first x go on a lap that passes over p.
long long gone(long long x, long long p, long long k) { return (x - p + k - 1) / k; }

int main() {
  int tests = 0;
  std::cin >> tests;
  while (tests-- > 0) {
    long long n = 0;
    long long k = 0;
    std::string row;
    std::cin >> n >> k >> row;
    row.insert(0, "0");
    row += '0';
    std::vector<long long> ends;
    // How many sweets lie before each end of a liked range.
    for (unsigned x = 0; x + 1 < row.size(); ++x) {
      if (row[x] != row[x + 1]) ends.push_back(x);
    }
    long long left = n;
    long long p = 0;
    long long answer = 0;
    while (!ends.empty()) {
      // Leave out the laps on which nothing is eaten.
      p %= left;
      // Right if this lap turns out to be the last.
      answer = n - left + gone(ends.back(), p, k);
      // The ends move left, past what is eaten.
      for (long long& x : ends) x -= gone(x, p, k);
      while (!ends.empty() && ends.back() == ends[ends.size() - 2]) ends.resize(ends.size() - 2);
      const long long taken = gone(left, p, k);
      // The unfinished count goes on in the next lap.
      p += (taken * k) - left;
      left -= taken;
    }
    // Every range is finished.
    std::cout << answer << '\n';
  }
}
