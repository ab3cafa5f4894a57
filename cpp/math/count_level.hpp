#pragma once

#include <numeric>
#include <vector>

#include "math/count_node.hpp"

namespace circlework {

inline constexpr u32 fanOut = 16;

/// One level of the tree.
template <class Count, u32 Children = fanOut> class CountLevel {
public:
  /// Builds the level above children of these sizes, and replaces them by its own nodes' sizes.
  [[clang::minsize]] explicit CountLevel(std::vector<u32>& sizes) {
    const std::size_t count = (sizes.size() + Children - 1) / Children;
    sizes.resize(count * Children);
    nodes_.reserve(count);
    for (std::size_t node = 0; node < count; ++node) {
      const std::span children = std::span(sizes).subspan(node * Children, Children);
      nodes_.emplace_back(children);
      sizes[node] = std::accumulate(children.begin(), children.end(), u32{0});
    }
    sizes.resize(count);
  }

  /// Takes each person in turn out of their node, and moves the search down to the child. A whole
  /// batch at once lets the cache misses overlap.
  [[gnu::noinline]] void descend(std::span<Search> batch) {
    auto* const nodes = nodes_.data();
#pragma clang loop unroll_count(2)
    for (Search& search : batch) search = nodes[search.place].takeOut(search);
  }

private:
  std::vector<CountNode<Count, Children>> nodes_;
};

} // namespace circlework
