#include "math/people_left.hpp"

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

[[clang::minsize]] std::vector<u32> equalParts(u32 n, u32 size) {
  std::vector<u32> sizes((n + size - 1) / size, size);
  sizes.back() = ((n - 1) % size) + 1;
  return sizes;
}

} // namespace

// The last leaf is full too, but no rank reaches its spare bits.
[[clang::minsize]] PeopleLeft::PeopleLeft(u32 n)
    : sizes_(equalParts(n, leafSize)), leaves_(sizes_.size(), fullLeaf()), per4096_(sizes_),
      perBlock_(sizes_) {}

[[clang::minsize]] PeopleLeft::Leaf PeopleLeft::fullLeaf() {
  Leaf leaf{.counts = CountNode<u8, leafBytes>(equalParts(leafSize, 8)), .bytes = {}};
  leaf.bytes.fill(0xFF);
  return leaf;
}

void PeopleLeft::takeOut(std::span<Search> batch, std::span<u32> people) {
  perBlock_.descend(batch);
  per4096_.descend(batch);
  takeFromLeaves(batch, people);
}

[[gnu::noinline]] void PeopleLeft::takeFromLeaves(std::span<const Search> batch,
                                                  std::span<u32> people) {
  Leaf* const leaves = leaves_.data();
  auto person = people.begin();
#pragma clang loop unroll_count(2)
  for (const auto [place, rank] : batch) {
    const Search inLeaf = leaves[place].counts.takeOut({.place = 0, .rank = rank});
    u8& byte = leaves[place].bytes[inLeaf.place];
    const u32 bit = setBits[byte][inLeaf.rank];
    byte ^= static_cast<u8>(1U << bit);
    *person++ = (place * leafSize) + (inLeaf.place * 8) + bit + 1;
  }
}

} // namespace circlework
