#pragma once

#include "math/count_level.hpp"

namespace circlework {

/// Which of people 1 to n are still there, in blocks of 65536: a bit each, under three levels of
/// counts. About a quarter of a byte a person.
class PeopleLeft {
public:
  static constexpr u32 blockSize = 65536;

  explicit PeopleLeft(u32 n);

  /// How many each block holds at the start.
  [[nodiscard]] const std::vector<u32>& blockSizes() const { return sizes_; }

  /// The searches start at their blocks. Takes out each person in turn and writes their numbers.
  void takeOut(std::span<Search> batch, std::span<u32> people);

private:
  static constexpr u32 leafBytes = 32;
  static constexpr u32 leafSize = 8 * leafBytes;

  /// One cache line.
  struct alignas(64) Leaf {
    CountNode<u8, leafBytes> counts;
    std::array<u8, leafBytes> bytes;
  };

  static Leaf fullLeaf();
  void takeFromLeaves(std::span<const Search> batch, std::span<u32> people);

  // Built in this order, from the bottom. Narrow counts make a node fewer vectors.
  std::vector<u32> sizes_;
  std::vector<Leaf> leaves_;
  CountLevel<u16> per4096_;
  CountLevel<u16> perBlock_;
};

} // namespace circlework
