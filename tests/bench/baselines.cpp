// What a strong contestant would submit, for g++ -O2. Prints the milliseconds and the answer.
// Usage: baselines JOB N K [FILE], where K is a list of counts for the job "changing"
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#if __has_include(<ext/pb_ds/assoc_container.hpp>)
#include <ext/pb_ds/assoc_container.hpp>
#define HAS_GNU_TREE
#endif

namespace {

using u32 = std::uint32_t;
using u64 = std::uint64_t;

/// Built in O(n). One descent both finds a rank and takes it out.
class Fenwick {
public:
  explicit Fenwick(u32 n) : counts_(n + 1) {
    for (u32 i = 1; i <= n; ++i) counts_[i] = i & (0 - i);
    while (top_ * 2 <= n) top_ *= 2;
  }

  u32 takeOut(u32 rank) {
    u32 at = 0;
    for (u32 step = top_; step > 0; step /= 2) {
      if (at + step >= counts_.size()) continue;
      u32& count = counts_[at + step];
      if (count <= rank) {
        rank -= count;
        at += step;
      } else {
        --count;
      }
    }
    return at + 1;
  }

private:
  std::vector<u32> counts_;
  u32 top_ = 1;
};

#ifdef HAS_GNU_TREE
class GnuTree {
public:
  explicit GnuTree(u32 n) {
    for (u32 i = 1; i <= n; ++i) people_.insert(i);
  }

  u32 takeOut(u32 rank) {
    const auto found = people_.find_by_order(rank);
    const u32 person = *found;
    people_.erase(found);
    return person;
  }

private:
  __gnu_pbds::tree<u32, __gnu_pbds::null_type, std::less<>, __gnu_pbds::rb_tree_tag,
                   __gnu_pbds::tree_order_statistics_node_update>
      people_;
};
#endif

u64 nextRank(u64 rank, u64 k, u64 left) {
  return k < (u64{1} << 63) ? (rank + k - 1) % left : (rank + ((k - 1) % left)) % left;
}

template <class Set> std::vector<u32> order(u32 n, u64 k) {
  Set people(n);
  std::vector<u32> leavers;
  leavers.reserve(n);
  u64 rank = 0;
  for (u32 left = n; left > 0; --left) {
    rank = nextRank(rank, k, left);
    leavers.push_back(people.takeOut(static_cast<u32>(rank)));
  }
  return leavers;
}

/// A negative count goes backwards.
std::vector<u32> changingOrder(u32 n, const std::vector<std::int64_t>& counts) {
  Fenwick people(n);
  std::vector<u32> leavers;
  leavers.reserve(n);
  std::int64_t rank = counts.front() < 0 ? 1 : 0;
  std::size_t next = 0;
  for (std::int64_t left = n; left > 0; --left) {
    rank = (rank + counts[next] - (counts[next] > 0 ? 1 : 0)) % left;
    if (rank < 0) rank += left;
    if (++next == counts.size()) next = 0;
    leavers.push_back(people.takeOut(static_cast<u32>(rank)));
  }
  return leavers;
}

/// J(i) = (J(i−1) + k) mod i, jumping over the steps that do not wrap. Needs k ≥ 2.
u64 survivor(u64 n, u64 k) {
  u64 seat = 0;
  for (u64 size = 1; size < n;) {
    const u64 jump = std::min(((size - seat - 1) / (k - 1)) + 1, n - size);
    size += jump;
    seat += jump * k;
    if (seat >= size) seat = size >= k ? seat - size : seat % size;
  }
  return seat + 1;
}

u64 sweets(u32 n, u64 k, std::string_view bits) {
  u32 liked = 0;
  for (const char bit : bits) liked += bit == '1' ? 1 : 0;
  Fenwick circle(n);
  u32 eaten = 0;
  for (u64 rank = 0; liked > 0;) {
    liked -= bits[circle.takeOut(static_cast<u32>(rank)) - 1] == '1' ? 1 : 0;
    if (++eaten < n) rank = nextRank(rank, k, n - eaten);
  }
  return eaten;
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): running out of memory may well end a benchmark
int main(int count, char** arguments) {
  if (count < 4) return 2;
  const std::string_view job = arguments[1];
  const u64 n = std::strtoull(arguments[2], nullptr, 10);
  const u64 k = std::strtoull(arguments[3], nullptr, 10);
  std::string bits;
  if (count > 4) std::ifstream(arguments[4]) >> bits;
  std::istringstream list(arguments[3]);
  const std::vector<std::int64_t> counts(std::istream_iterator<std::int64_t>(list), {});

  u64 answer = 0;
  std::vector<u32> leavers;
  const auto start = std::chrono::steady_clock::now();
  if (job == "survivor") answer = survivor(n, k);
  else if (job == "sweets") answer = sweets(static_cast<u32>(n), k, bits);
  else if (job == "fenwick") leavers = order<Fenwick>(static_cast<u32>(n), k);
  else if (job == "changing") leavers = changingOrder(static_cast<u32>(n), counts);
#ifdef HAS_GNU_TREE
  else if (job == "gnu-tree") leavers = order<GnuTree>(static_cast<u32>(n), k);
#endif
  else return 2;
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;

  for (const u32 person : leavers) answer = static_cast<u32>((answer * 31) + person);
  std::cout << time.count() << ' ' << answer << '\n';
}
