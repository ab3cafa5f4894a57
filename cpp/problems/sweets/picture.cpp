#include "problems/sweets/sweets.hpp"

#include <algorithm>

#include "base/ranges.hpp"
#include "ring/frame.hpp"
#include "text/lists.hpp"

namespace circlework::sweets {

std::string likedSectors(const Input& input) {
  const Ring ring{.n = input.n, .first = 1};
  const u64 count = std::min(input.n, 4 * maxArcs);
  std::string sectors;
  for (u64 sector = 0; sector < count; ++sector) {
    const u64 from = ring.before(sector, count);
    const u64 to = ring.before(sector + 1, count);
    const auto range = std::ranges::upper_bound(input.liked, from, {}, &Range::last);
    const bool liked = input.bits.empty()
                           ? range != input.liked.end() && range->first <= to
                           : input.bits.substr(from, to - from).find('1') != std::string_view::npos;
    sectors += liked ? '1' : '0';
  }
  return sectors;
}

std::string likedFrom(const Input& input, u64 first, u64 count) {
  requireBetween("place", first, 1, input.n);
  std::string flags;
  for (u64 sweet = first; flags.size() < count; sweet = (sweet % input.n) + 1) {
    flags += input.likes(sweet) ? '1' : '0';
  }
  return flags;
}

std::string toggled(const Input& input, u64 sweet) {
  requireBetween("place", sweet, 1, input.n);
  if (!input.bits.empty()) {
    std::string bits(input.bits);
    bits[sweet - 1] = input.likes(sweet) ? '0' : '1';
    return bits;
  }
  std::vector<Range> liked;
  if (!input.likes(sweet)) liked.push_back({.first = sweet, .last = sweet});
  for (const auto [first, last] : input.liked) {
    if (first < sweet) liked.push_back({.first = first, .last = std::min(last, sweet - 1)});
    if (last > sweet) liked.push_back({.first = std::max(first, sweet + 1), .last = last});
  }
  return writeRanges(mergeRanges(liked));
}

} // namespace circlework::sweets
