#include "problems/cinema/together.hpp"

#include <algorithm>
#include <numeric>

#include "math/modular.hpp"

namespace circlework::cinema {

u64 waitFor(Hall hall, u64 t) {
  if (t <= hall.offset) return hall.offset - t;
  return subtractMod(0, (t - hall.offset) % hall.period, hall.period);
}

u64 wait(const Input& input) {
  u64 least = maxU64;
  for (const Hall& hall : input.halls) least = std::min(least, waitFor(hall, input.t));
  return least;
}

std::optional<BigInt> nextTogether(const Input& input) {
  // `minute` is the first that suits the halls so far, and so does every `cycle`-th after it.
  BigInt minute = std::max(input.t, std::ranges::max(input.halls, {}, &Hall::offset).offset);
  BigInt cycle = 1;
  for (const auto [period, offset] : input.halls) {
    const auto stride = static_cast<u64>(cycle % period);
    const u64 lag = subtractMod(offset % period, static_cast<u64>(minute % period), period);
    const std::optional<u64> cycles = divideMod(lag, stride, period);
    if (!cycles) return std::nullopt;
    minute += cycle * *cycles;
    cycle *= period / std::gcd(stride, period);
  }
  return minute;
}

std::string solve(const Token& text, Work& /*work*/) {
  return std::to_string(wait(readInput(text))) + '\n';
}

} // namespace circlework::cinema
