#include "math/people_left.hpp"

#include <utility>

namespace circlework {
namespace {

/// setBits[byte][rank] is the position of that set bit. WebAssembly has no instruction for it.
constexpr auto setBits = [] {
  std::array<std::array<u8, 8>, 256> table{};
  for (u32 byte = 0; byte < 256; ++byte) {
    u32 rank = 0;
    for (u8 bit = 0; bit < 8; ++bit) {
      if (((byte >> bit) & 1U) != 0) table[byte][rank++] = bit;
    }
  }
  return table;
}();

std::vector<u32> byteSizes(u32 n) {
  const u32 bytes = (n + 7) / 8;
  std::vector<u32> sizes;
  sizes.reserve(bytes + fanOut); // the first level pads it
  sizes.resize(bytes, 8);
  sizes.back() -= (bytes * 8) - n;
  return sizes;
}

} // namespace

PeopleLeft::PeopleLeft(u32 n) : PeopleLeft(byteSizes(n)) {}

// The spare bits of the last byte are set too, but no rank reaches them.
PeopleLeft::PeopleLeft(std::vector<u32> sizes)
    : bits_(sizes.size(), 0xFF), per128_(sizes), per2048_(sizes), per32768_(sizes),
      top_(std::move(sizes)) {}

void PeopleLeft::takeOut(std::span<u32> people, std::span<u32> ranks) {
  top_.takeOut(people, ranks);
  per32768_.descend(people, ranks);
  per2048_.descend(people, ranks);
  per128_.descend(people, ranks);
  takeFromBytes(people, ranks);
}

[[gnu::noinline]] void PeopleLeft::takeFromBytes(std::span<u32> places,
                                                 std::span<const u32> ranks) {
  u8* const bits = bits_.data();
  for (std::size_t i = 0; i < ranks.size(); ++i) {
    const u32 place = places[i];
    const u32 bit = setBits[bits[place]][ranks[i]];
    bits[place] ^= 1U << bit;
    places[i] = (place * 8) + bit + 1;
  }
}

} // namespace circlework
