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

constexpr u32 wordBits = 16;

std::vector<u32> wordSizes(u32 n) {
  const u32 words = (n + wordBits - 1) / wordBits;
  std::vector<u32> sizes;
  sizes.reserve(words + fanOut); // the first level pads it
  sizes.resize(words, wordBits);
  sizes.back() -= (words * wordBits) - n;
  return sizes;
}

} // namespace

PeopleLeft::PeopleLeft(u32 n) : PeopleLeft(wordSizes(n)) {}

// The spare bits of the last word are set too, but no rank reaches them.
PeopleLeft::PeopleLeft(std::vector<u32> sizes)
    : bytes_(2 * sizes.size(), 0xFF), per256_(sizes), per4096_(sizes), per65536_(sizes),
      top_(std::move(sizes)) {}

void PeopleLeft::takeOut(std::span<Search> batch, std::span<u32> people) {
  top_.takeOut(batch);
  per65536_.descend(batch);
  per4096_.descend(batch);
  per256_.descend(batch);
  takeFromWords(batch, people);
}

[[gnu::noinline]] void PeopleLeft::takeFromWords(std::span<const Search> batch,
                                                 std::span<u32> people) {
  u8* const bytes = bytes_.data();
  auto person = people.begin();
  for (const auto [word, rank] : batch) {
    const u32 lowByte = 2 * word;
    const auto inLowByte = static_cast<u32>(std::popcount(bytes[lowByte]));
    const u32 isHigh = (inLowByte - 1 - rank) >> 31; // arithmetic, since it is a coin toss
    const u32 at = lowByte + isHigh;
    const u32 byte = bytes[at];
    const u32 bit = setBits[byte][rank - (inLowByte * isHigh)];
    bytes[at] = static_cast<u8>(byte ^ (1U << bit));
    *person++ = (at * 8) + bit + 1;
  }
}

} // namespace circlework
