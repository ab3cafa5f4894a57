#include <algorithm>
#include <numeric>

#include "problems/wheel/judge/judge.hpp"

namespace circlework::wheel {
namespace {

/// As in C++, where it takes the sign of the value. Dividing by 0 or −1 may crash, so any will do.
u64 signedRemainder(i64 value, i64 n) {
  return n == 0 || n == -1 ? 0 : static_cast<u64>(value % n);
}

void guessOverflows(const Input& input, judge::Guesses& guesses) {
  const auto [n, k, s] = input;
  const u64 sum = s + k + 1;
  // What reading too large a number leaves in an int depends on the dialect.
  guesses.areCertain = std::max(n, k) >> 31 == 0;
  guesses.add(Mistake("32-bit"), signedRemainder(static_cast<i32>(sum), static_cast<i32>(n)));
  guesses.areCertain = true;
  guesses.add(Mistake("32-bit"), signedRemainder(static_cast<u32>(sum), static_cast<u32>(n)));
  // Pascal cuts each value down, and adds in 64 bits.
  const i64 cutSum = i64{static_cast<i32>(s)} + static_cast<i32>(k) + 1;
  guesses.add(Mistake("32-bit"), signedRemainder(cutSum, static_cast<i32>(n)));

  const u64 back = signedRemainder(static_cast<i64>(s - ((n - 1) * (k + 1))), static_cast<i64>(n));
  guesses.add(Mistake("product-overflow"), (back + n) % n);

  const auto lock = static_cast<double>(s);
  const auto skipped = static_cast<double>(k);
  for (const double rounded : {lock + skipped + 1, lock + (skipped + 1),
                               static_cast<double>(s + k) + 1, static_cast<double>(sum)}) {
    const u64 bolt = static_cast<u64>(rounded) % static_cast<u64>(static_cast<double>(n));
    guesses.areCertain = bolt >> 53 == 0; // dialects print larger doubles differently
    guesses.add(Mistake("doubles"), bolt);
  }
  if (!guesses.areForProgram) return;
  guesses.areCertain = true;
  const double divided = static_cast<double>(sum) / static_cast<double>(n);
  for (const double laps : {divided, judge::exactQuotient(sum, n)}) {
    guesses.add(Mistake("doubles"), sum - (static_cast<u64>(laps) * n));
  }
}

} // namespace

void guessMistakes(const Token& text, Work& /*work*/, judge::Guesses& guesses) {
  const Input input = readInput(text);
  const auto [n, k, s] = input;
  if (std::max(n, k) >> 62 != 0) return; // the sums below need the room
  const u64 sum = s + k + 1;
  const bool isSmall = std::max(n, k) >> 30 == 0;

  // A search with the wrong stride may find no start at all.
  guesses.areCertain = isSmall && std::gcd(n, k) == 1;
  guesses.add(Mistake("stride-k"), (s + k) % n);
  guesses.areCertain = isSmall;
  guesses.add(Mistake("one-too-far"), (sum + 1) % n);
  guesses.add(Mistake("from-one"), (sum % n) + 1);
  guesses.add(Mistake("from-one"), ((sum - 1) % n) + 1);
  guesses.add(Mistake("backwards"), boltAt(n, k, s, n - 1));
  guesses.add(Mistake("backwards"),
              signedRemainder(static_cast<i64>(s - k - 1), static_cast<i64>(n)));
  guesses.add(Mistake("reduced-once"), sum < n ? sum : sum - n);
  guesses.add(Mistake("never-reduced"), sum);
  guessOverflows(input, guesses);
}

} // namespace circlework::wheel
