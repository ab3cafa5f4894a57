#include "math/follower.hpp"

namespace circlework {

[[gnu::noinline]] bool Follower::playUntil(u64 goal) {
  Follower now = *this; // a copy stays in registers
  for (; now.lap < goal; ++now.lap) {
    if (now.place > now.start.skip) {
      const Division passed = divide(now.place - 1 - now.start.skip, now.start.k);
      if (passed.remainder == 0) break;
      now.place -= passed.quotient + 1;
    }
    now.start.advance();
  }
  *this = now;
  return lap == goal;
}

} // namespace circlework
