#pragma once

#include "math/count_tree.hpp"

namespace circlework {

/// The set of people 1 to n who are still there: a bit each, under a tree of counts. About 0.2
/// bytes a person, and 0.25 more while it is built.
class PeopleLeft {
public:
  explicit PeopleLeft(u32 n);

  /// Takes out each person of the batch in turn and writes their numbers.
  void takeOut(std::span<Search> batch, std::span<u32> people);

private:
  explicit PeopleLeft(std::vector<u32> sizes);
  void takeFromWords(std::span<const Search> batch, std::span<u32> people);

  // Built in this order, from the bottom. Narrow counts make a node fewer vectors.
  std::vector<u8> bytes_; // two to a word
  CountLevel<u8> per256_;
  CountLevel<u16> per4096_;
  CountLevel<u16> per65536_;
  CountTree top_;
};

} // namespace circlework
