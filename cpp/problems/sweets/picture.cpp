#include "problems/sweets/picture.hpp"

#include <algorithm>

#include "problems/sweets/solve.hpp"

namespace circlework::sweets {
namespace {

std::string likedSectors(const Input& input) {
  constexpr u64 maxSectors = 720;
  const u64 count = std::min(input.n, maxSectors);
  const auto sweetsBefore = [&](u64 sector) {
    return static_cast<u64>(u128{input.n} * sector / count);
  };
  std::string sectors;
  for (u64 sector = 0; sector < count; ++sector) {
    const u64 from = sweetsBefore(sector);
    const u64 to = sweetsBefore(sector + 1);
    const auto range = std::ranges::upper_bound(input.liked, from, {}, &Range::last);
    const bool liked = input.bits.empty()
                           ? range != input.liked.end() && range->first <= to
                           : input.bits.substr(from, to - from).find('1') != std::string_view::npos;
    sectors += liked ? '1' : '0';
  }
  return sectors;
}

} // namespace

Picture picture(const Input& input) {
  const Ring ring{.n = input.n, .first = 1};
  Work work;
  std::vector<Seat> path;
  for (u64 turn = 1; turn <= ring.drawnTurns(); ++turn) {
    path.push_back(ring.seat(sweetOnTurn(input, turn, work)));
  }
  return {.sweets = ring.drawnSeats(),
          .path = path,
          .likedSectors = likedSectors(input),
          .outsideOriginal = isOutsideOriginal(input.n, input.k)};
}

} // namespace circlework::sweets
