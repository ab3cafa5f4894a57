#include "problems/josephus/judge/judge.hpp"

namespace circlework::josephus {
namespace {

/// Who is left if each round takes the k-th from the head of the list. O(n).
u64 survivorOfRestarts(u64 n, u64 k) {
  u64 index = 0;
  for (u64 size = 2; size <= n; ++size) index += index >= (k - 1) % size ? 1 : 0;
  return index + 1;
}

} // namespace

void guessMistakes(const Token& text, Work& work, judge::Guesses& guesses) {
  const auto [n, k] = readInput(text);
  if (k == maxU64) return; // one more would not fit
  const u64 answer = survivor({.n = n, .k = k}, work);
  guesses.add(Mistake("from-zero"), answer - 1);
  guesses.add(Mistake("late-start"), (answer % n) + 1);
  // If person 1 leaves first, the whole game is turned back by k − 1 places.
  guesses.add(Mistake("first-leaves-first"), ((answer - 1 + (n - ((k - 1) % n))) % n) + 1);
  guesses.add(Mistake("step-too-long"), survivor({.n = n, .k = k + 1}, work));
  guesses.add(Mistake("every-second"), survivor({.n = n, .k = 2}, work));
  if (guesses.areForProgram) {
    // With n rounds it would always give 1, as many other faults do.
    guesses.add(Mistake("fixed-size"), ((n - 1) * k % n) + 1);
    guesses.add(Mistake("count-restarts"), survivorOfRestarts(n, k));
  }
  guesses.areCertain = k > 1; // a step of 0 has no one meaning
  guesses.add(Mistake("step-too-short"), k > 1 ? survivor({.n = n, .k = k - 1}, work) : answer);
}

} // namespace circlework::josephus
