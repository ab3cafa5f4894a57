#include "problems/ring/ring.hpp"

#include <array>

namespace circlework::ring {

std::string lapsAfter(const Course& course, u64 moves) {
  course.require();
  // Each is at most moves · (2^64−1), so it fits.
  std::array<u128, 2> covered{};
  const std::size_t count = course.steps.size();
  for (std::size_t i = 0; i < count; ++i) {
    const auto [size, isNegative] = course.steps[i];
    covered[isNegative ? 1 : 0] += u128{size} * ((moves / count) + (i < moves % count ? 1 : 0));
  }
  const auto [forward, back] = covered;
  std::string digits;
  for (u128 laps = (forward > back ? forward - back : back - forward) / course.ring.n; laps > 0;
       laps /= 10) {
    digits.insert(0, 1, static_cast<char>('0' + (laps % 10)));
  }
  return digits.empty() ? "0" : (forward > back ? "" : "-") + digits;
}

} // namespace circlework::ring
