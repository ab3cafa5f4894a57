#include <algorithm>

#include "base/ranges.hpp"
#include "problems/sweets/judge/judge.hpp"

namespace circlework::sweets {
namespace {

u64 eatenIn(const Input& test, Work& work) { return eaten({&test, 1}, work)[0]; }

/// Counting from sweet 1 is the real game with one more sweet, not liked, eaten before it.
u64 eatenFromTextbookStart(Input test, Work& work) {
  const std::string bits = std::string(test.bits).insert(0, "0");
  if (!test.bits.empty()) test.bits = bits;
  for (Range& range : test.liked) range = {.first = range.first + 1, .last = range.last + 1};
  ++test.n;
  return std::max<u64>(eatenIn(test, work), 1) - 1;
}

u64 eatenWithStep(Input test, u64 k, Work& work) {
  test.k = k;
  return eatenIn(test, work);
}

/// The first sweet like the one pointed at is eaten in its place. O(n²), in memmove and memchr.
u64 eatenByValue(const Input& test) {
  std::string left(test.bits);
  for (u64 at = 0; left.find('1') != std::string::npos; at += test.k - 1) {
    at %= left.size();
    left.erase(left.find(left[static_cast<std::size_t>(at)]), 1);
  }
  return test.n - left.size();
}

void guessForTest(const Input& test, Work& work, judge::Guesses& guesses) {
  const u64 answer = eatenIn(test, work);
  guesses.add(Mistake("textbook-start"), eatenFromTextbookStart(test, work));
  guesses.add(Mistake("nothing-liked"), std::max<u64>(answer, 1));
  guesses.add(Mistake("nothing-liked"), answer == 0 ? test.n : answer);
  guesses.add(Mistake("first-not-counted"), std::max<u64>(answer, 1) - 1);
  guesses.add(Mistake("step-too-long"), eatenWithStep(test, test.k + 1, work));
  guesses.add(Mistake("only-liked"),
              countNumbers(test.liked) + static_cast<u64>(std::ranges::count(test.bits, '1')));
  if (guesses.areForProgram) guesses.add(Mistake("removes-by-value"), eatenByValue(test));
}

} // namespace

void guessMistakes(const Token& text, Work& work, judge::Guesses& guesses) {
  for (const Input& test : readInput(text)) {
    if (std::max(test.n, test.k) == maxU64) continue; // one more would not fit
    judge::Guesses own{.all = {}, .areForProgram = guesses.areForProgram};
    guessForTest(test, work, own);
    for (std::size_t i = 0; i < own.all.size(); ++i) {
      if (i == guesses.all.size())
        guesses.all.push_back({.mistake = own.all[i].mistake, .output = {}});
      guesses.all[i].output.append(own.all[i].output).push_back('\n');
    }
  }
}

} // namespace circlework::sweets
