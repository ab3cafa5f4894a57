#include <algorithm>

#include "solutions.hpp"

using namespace circlework;

namespace {

/// Eats from a string: first the sweet at `at`, then each `step`-th.
u64 eat(std::string bits, u64 at, u64 step) {
  u64 eaten = 0;
  for (auto liked = std::ranges::count(bits, '1'); liked > 0; ++eaten) {
    at %= bits.size();
    liked -= bits[at] - '0';
    bits.erase(static_cast<std::size_t>(at), 1);
    at += step - 1;
  }
  return eaten;
}

Program sweetsBy(u64 (*answer)(const std::string& bits, u64 k)) {
  return [answer](std::istream& in, std::ostream& out) {
    u64 count = 0;
    u64 n = 0;
    u64 k = 0;
    std::string bits;
    in >> count;
    while (in >> n >> k >> bits) out << answer(bits, k) << '\n';
    return true;
  };
}

/// The textbook recurrence, from 0.
u64 survivor(u64 n, u64 k) {
  u32 seat = 0;
  for (u32 size = 2; size <= n; ++size) seat = (seat + static_cast<u32>(k)) % size;
  return seat;
}

/// An answer of 2^64 − 1 stands for a run that is too slow.
Program josephusBy(u64 (*answer)(u64 n, u64 k)) {
  return [answer](std::istream& in, std::ostream& out) {
    u64 n = 0;
    u64 k = 0;
    in >> n >> k;
    const u64 person = answer(n, k);
    out << person << '\n';
    return person != maxU64;
  };
}

u64 survivorWithin(u64 steps, u64 n, u64 k) {
  return static_cast<double>(steps) <= stepsPerSecond ? survivor(n, k) + 1 : maxU64;
}

} // namespace

TEST_CASE("sweets: each solution gets the score it deserves, and its mistake is named") {
  using Bits = const std::string&;
  const std::vector<Solution> solutions{
      {"right", 100, "", sweetsBy([](Bits bits, u64 k) { return eat(bits, 0, k); })},
      {"textbook start", 0, "textbook-start",
       sweetsBy([](Bits bits, u64 k) { return eat(bits, k - 1, k); })},
      {"nothing liked", 0, "nothing-liked",
       sweetsBy([](Bits bits, u64 k) { return std::max<u64>(eat(bits, 0, k), 1); })},
      {"one too few", 0, "first-not-counted",
       sweetsBy([](Bits bits, u64 k) { return std::max<u64>(eat(bits, 0, k), 1) - 1; })},
      {"step k + 1", 0, "step-too-long",
       sweetsBy([](Bits bits, u64 k) { return eat(bits, 0, k + 1); })},
      {"counts ones", 0, "only-liked",
       sweetsBy([](Bits bits, u64) { return static_cast<u64>(std::ranges::count(bits, '1')); })},
      {"a short array", 0, "",
       sweetsBy([](Bits bits, u64 k) { return eat(bits.substr(0, 4999), 0, k); })},
  };
  checkSolutions("sweets", solutions, 10, 1);
}

TEST_CASE("josephus: each solution gets the score it deserves, and its mistake is named") {
  const std::vector<Solution> solutions{
      {"right", 100, "", josephusBy([](u64 n, u64 k) { return survivor(n, k) + 1; })},
      {"from 0", 0, "from-zero", josephusBy(survivor)},
      {"step k + 1", 0, "step-too-long",
       josephusBy([](u64 n, u64 k) { return survivor(n, k + 1) + 1; })},
      {"step k − 1", 0, "step-too-short",
       josephusBy([](u64 n, u64 k) { return survivor(n, k - 1) + 1; })},
      {"k = 2", 0, "every-second",
       josephusBy([](u64 n, u64) { return (2 * (n - std::bit_floor(n))) + 1; })},
      {"from person 2", 0, "late-start",
       josephusBy([](u64 n, u64 k) { return ((survivor(n, k) + 1) % n) + 1; })},
      {"person 1 leaves", 0, "first-leaves-first",
       josephusBy([](u64 n, u64 k) { return n == 1 ? 1 : survivor(n - 1, k) + 2; })},
      {"counts aloud", 0, "",
       josephusBy([](u64 n, u64 k) { return survivorWithin((n - 1) * k, n, k); })},
      {"closes up an array", 40, "",
       josephusBy([](u64 n, u64 k) { return survivorWithin(n * n / 4, n, k); })},
  };
  checkSolutions("josephus", solutions, 10, 1);
}

TEST_CASE("sweets and josephus: every test and small input is within the limits") {
  for (u64 seed = 0; seed <= 20; ++seed) {
    const auto inputsOf = [&](std::string_view id) {
      const judge::JudgedProblem& problem = problemNamed(id);
      return seed == 0 ? judge::smallInputs(problem) : judge::makeSuite(problem, seed).inputs;
    };
    u64 n = 0;
    u64 k = 0;
    for (const std::string& input : inputsOf("josephus")) {
      std::istringstream(input) >> n >> k;
      REQUIRE((n >= 1 && n <= 1'000'000 && k >= 1 && k <= 1'000'000'000));
    }
    for (const std::string& input : inputsOf("sweets")) {
      std::istringstream in(input);
      u64 count = 0;
      u64 sweets = 0;
      std::string bits;
      bool isValid = true;
      for (in >> count; in >> n >> k >> bits; --count) {
        isValid = isValid && k >= 1 && k <= n && bits.size() == n;
        sweets += n;
      }
      REQUIRE((isValid && count == 0 && sweets <= 5000));
    }
  }
}
