#include "judge/counting_exercise.hpp"

#include <algorithm>

namespace circlework {

judge::Exercise whichGoesNext(const CountingRing& ring, judge::Random& random, u32 level) {
  const u64 n = ring.size();
  const u64 k = ring.firstCount();
  const u64 turns = level == 0 ? random.between(1, 3) : (n / k) + random.between(0, 1);
  Work work;
  judge::Exercise exercise;
  for (u64 turn = 1; turn <= turns; ++turn) exercise.done.push_back(ring.itemOn(turn, work));
  const auto countTo = [&](u64 count) {
    u64 item = exercise.done.back();
    while (count > 0) {
      item = (item % n) + 1;
      if (std::ranges::find(exercise.done, item) == exercise.done.end()) --count;
    }
    return item;
  };
  using Mistake = judge::MistakeIn<countingMistakes>;
  exercise.next = countTo(k);
  exercise.addMiss(Mistake("step-too-long"), countTo(k + 1));
  exercise.addMiss(Mistake("step-too-short"), countTo(k - 1));
  exercise.addMiss(Mistake("counts-gone"), ((exercise.done.back() + k - 1) % n) + 1);
  return exercise;
}

} // namespace circlework
