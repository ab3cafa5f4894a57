#include <algorithm>

#include "math/nth_leaver.hpp"
#include "problems/sweets/judge/judge.hpp"

namespace circlework::sweets {
namespace {

using judge::Inputs;
using judge::Random;

/// The tests of one input.
class Batch {
public:
  Batch& add(u64 k, std::string_view bits) {
    tests_.append(judge::writeLine({bits.size(), k})).append(bits).push_back('\n');
    ++count_;
    return *this;
  }

  [[nodiscard]] std::string text() const { return judge::writeLine({count_}).append(tests_); }

private:
  std::string tests_;
  u64 count_ = 0;
};

void addSingle(Inputs& inputs, u64 k, std::string_view bits) {
  inputs.push_back(Batch().add(k, bits).text());
}

/// n sweets, of which only `liked` is liked; none if that is 0.
std::string likingOnly(u64 n, u64 liked) {
  std::string bits(n, '0');
  if (liked > 0) bits[liked - 1] = '1';
  return bits;
}

std::string likingMask(u64 n, u64 mask) {
  std::string bits;
  for (u64 i = 0; i < n; ++i) bits += (mask >> i) % 2 == 1 ? '1' : '0';
  return bits;
}

/// Few sweets are liked, or nearly every answer would be n.
void addRandom(Random& random, Batch& batch, u64 n) {
  std::string bits(n, '0');
  for (u64 liked = random.between(0, 3); liked > 0; --liked) bits[random.between(0, n - 1)] = '1';
  batch.add(random.between(1, n), bits);
}

void makeTests(Random& random, judge::Suite& suite) {
  Inputs& inputs = suite.inputs;
  inputs.push_back(Batch().add(4, "000111").add(3, "0000100").add(2, "000").add(1, "10011").text());

  Batch everySmall;
  for (u64 n = 1; n <= 6; ++n) {
    for (u64 i = 0; i < n << n; ++i) everySmall.add(1 + (i >> n), likingMask(n, i));
  }
  inputs.push_back(everySmall.text());
  // From the most tests in an input to the largest n.
  for (const u64 longest : {1U, 10U, 50U, 500U, 2500U}) {
    Batch batch;
    for (u64 left = maxSweets, n = 0; left > 0; left -= n) {
      n = std::min(left, random.between((longest + 1) / 2, longest));
      addRandom(random, batch, n);
    }
    inputs.push_back(batch.text());
  }
  const u64 n = maxSweets;
  addSingle(inputs, n, likingOnly(n, 0));
  addSingle(inputs, n, likingOnly(n, 1));
  addSingle(inputs, n, std::string(n, '1'));
  for (const u64 k : {u64{1}, u64{2}, random.between(3, n - 2), n - 1, n}) {
    Work work;
    const u64 turn = k == 1 || k == n ? n : random.between(n / 2, n - 1);
    addSingle(inputs, k, likingOnly(n, 1 + nthLeaver({.n = n - 1, .k = k}, turn - 1, work)));
  }
}

void makeSmallInputs(Random& random, Inputs& inputs) {
  for (u64 n = 1; n <= 4; ++n) {
    for (u64 i = 0; i < n << n; ++i) addSingle(inputs, 1 + (i >> n), likingMask(n, i));
  }
  for (u64 i = 0; i < 200; ++i) {
    Batch batch;
    addRandom(random, batch, i < 180 ? 5 + (i / 20) : (i - 178) * (i - 170));
    // A second test shows up what the first has left behind.
    if (i % 4 == 0) addRandom(random, batch, random.between(1, 5));
    inputs.push_back(batch.text());
  }
}

std::string cutOut(const Token& text, Range wanted) {
  const std::vector<Input> tests = readInput(text);
  Batch batch;
  for (auto i = static_cast<std::size_t>(wanted.first); i <= wanted.last; ++i) {
    batch.add(tests[i].k, tests[i].bits);
  }
  return batch.text();
}

constexpr auto misreadings = std::to_array<judge::Misreading>({{"no-test-count", "1 2\n3\n"},
                                                               {"input-order", "0\n2 1\n3\n"},
                                                               {"spaced-digits", "0\n1 2\n*\n"},
                                                               {"rest-of-line", "0\n1 2 ~\n"},
                                                               {"line-end", "0\n1 2\n3"}});

judge::JudgedProblem judged() {
  return {.base = judge::solverOf(problem),
          .format = "t\nn k\n0101…\nn k\n0101…\n…",
          .makeTests = makeTests,
          .makeSmallInputs = makeSmallInputs,
          .guess = guessMistakes,
          .inspect = inspect,
          .vary = vary,
          .countOut = countOut,
          .cutOut = cutOut,
          .misreadings = misreadings};
}

const Registration judging(problem.id, judged);

} // namespace
} // namespace circlework::sweets
