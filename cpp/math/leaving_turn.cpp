// One person is followed through the game, from one time that they speak to the next.
#include "math/leaving_turn.hpp"

#include <algorithm>

#include "math/divide.hpp"
#include "math/modular.hpp"
#include "math/nth_leaver.hpp"

namespace circlework {
namespace {

/// The moment when the person speaks.
struct Speaker {
  /// How many stand in the circle.
  u64 size;
  /// How many speak after the person in this count, so 0 means that the person leaves.
  u64 toCount;
};

/// Plays up to `laps` laps, and returns how many it played. A lap takes `size` numbers off the
/// count, and a person off the circle each time that the count runs out. With the size written as
/// (d2·k + d1)·k + d0, that is a subtraction of digits. A borrow is a sign bit, so k ≤ 2^63.
[[gnu::noinline]] u64 followLaps(Speaker& speaker, u64 k, u64 laps) {
  u64 toCount = speaker.toCount;
  u64 d0 = speaker.size % k;
  u64 d1 = speaker.size / k % k;
  u64 d2 = speaker.size / k / k;
  u64 played = 0;
  for (; played < laps && toCount != 0; ++played) {
    // The two low borrows are coin tosses, so they are masks and not branches.
    toCount -= d0;
    const u64 borrow0 = onesIfNegative(toCount);
    toCount += k & borrow0;
    d0 = d0 - d1 + borrow0;
    const u64 borrow1 = onesIfNegative(d0);
    d0 += k & borrow1;
    d1 = d1 - d2 + borrow1;
    if (onesIfNegative(d1) != 0) [[unlikely]] {
      const u64 borrow2 = ((0 - d1 - 1) / k) + 1;
      d1 += borrow2 * k;
      d2 -= borrow2;
    }
  }
  speaker = {.size = (((d2 * k) + d1) * k) + d0, .toCount = toCount};
  return played;
}

/// Plays until `target` are left, or until the turn of whoever is at `seat`, which counts from the
/// one who says "one". Returns how many are left then.
[[gnu::noinline]] u64 removePeople(u64& seatOfPerson, u64 size, u64 target, u64 k) {
  u64 seat = seatOfPerson;
  Division bySize = divide(k - 1, size);
  while (size > target && seat != bySize.remainder) {
    seat = subtractMod(seat, bySize.remainder, size) - 1;
    --size;
    // k − 1 = quotient·size + remainder stays true without a division until the quotient changes.
    bySize.remainder += bySize.quotient;
    if (bySize.remainder >= size) bySize = divide(k - 1, size);
  }
  seatOfPerson = seat;
  return size;
}

} // namespace

u64 leavingTurn(CountingOut game, u64 person, Work& work) {
  const auto [n, k] = game;
  Speaker speaker{.size = n - ((person - 1) / k), .toCount = k - 1 - ((person - 1) % k)};
  while (speaker.toCount != 0 && speaker.size > k && k <= maxKForLaps) {
    work.advance(stepsPerLap * static_cast<double>(followLaps(speaker, k, stretch)));
  }
  u64 size = speaker.size;
  u64 seat = (k - 1 - speaker.toCount) % size;
  while (speaker.toCount != 0 && seat != (k - 1) % size) {
    const u64 left = removePeople(seat, size, size - std::min(size, stretch), k);
    work.advance(stepsPerLap * static_cast<double>(size - left));
    size = left;
  }
  return n - size + 1;
}

} // namespace circlework
