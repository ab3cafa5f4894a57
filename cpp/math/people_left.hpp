#pragma once

#include "math/count_tree.hpp"

namespace circlework {

/// The set of people 1 to n who are still there: a bit each, under a tree of counts. About 0.3
/// bytes a person, and 0.5 more while it is built.
class PeopleLeft {
public:
  explicit PeopleLeft(u32 n);

  /// Takes out the person of each rank in turn and writes their numbers. Overwrites the ranks.
  void takeOut(std::span<u32> people, std::span<u32> ranks);

private:
  explicit PeopleLeft(std::vector<u32> sizes);
  void takeFromBytes(std::span<u32> places, std::span<const u32> ranks);

  // Built in this order, from the bottom. Narrow lanes make a node fewer vectors.
  std::vector<u8> bits_;
  CountLevel<std::int8_t> per128_;
  CountLevel<std::int16_t> per2048_;
  CountLevel<std::int16_t> per32768_;
  CountTree top_;
};

} // namespace circlework
