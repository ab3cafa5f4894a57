#include <iostream>
#include <numeric>
#include <vector>

int main() {
  int n = 0;
  int k = 0;
  std::cin >> n >> k;
  std::vector<int> people(n);
  // Everyone is in a list, and index 0 says "one".
  std::iota(people.begin(), people.end(), 1);
  int i = 0;
  for (int left = n; left > 1; --left) {
    // Count to k, going round the end of the list.
    i = (i + k - 1) % left;
    // That one leaves, and the next takes the index.
    people.erase(people.begin() + i);
  }
  // One person is left.
  std::cout << people[0] << '\n';
}
