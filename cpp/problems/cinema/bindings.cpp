#include <iterator>

#include "bindings/boundary.hpp"
#include "problems/cinema/together.hpp"
#include "text/lists.hpp"

namespace circlework::bindings {
namespace {

cinema::Input inputOf(const Text& periods, const Text& offsets, u64 t) {
  return cinema::makeInput(readNumberList(plainText("periods", periods).all()),
                           readNumberList(plainText("offsets", offsets).all()), t);
}

/// Through hexadecimal digits, which neither side needs a division for.
val toBigInt(const BigInt& number) {
  std::vector<u8> digits;
  export_bits(number, std::back_inserter(digits), 4);
  std::string text = "0x";
  for (const u8 digit : digits) text += "0123456789abcdef"[digit];
  return val::global("BigInt")(toText(text));
}

u64 wait(const Text& periods, const Text& offsets, u64 t) {
  return cinema::wait(inputOf(periods, offsets, t));
}

BigIntOrNull nextTogether(const Text& periods, const Text& offsets, u64 t) {
  const auto minute = cinema::nextTogether(inputOf(periods, offsets, t));
  return BigIntOrNull(minute ? toBigInt(*minute) : val::null());
}

std::vector<cinema::Clock> clocks(const Text& periods, const Text& offsets, u64 t) {
  return cinema::clocks(inputOf(periods, offsets, t));
}

bool isOutsideOriginal(const Text& periods, const Text& offsets, u64 t) {
  return cinema::isOutsideOriginal(inputOf(periods, offsets, t));
}

} // namespace

EMSCRIPTEN_BINDINGS(cinema) {
  using cinema::Clock;
  emscripten::value_object<Clock>("Clock")
      .field("period", &Clock::period)
      .field("wait", &Clock::wait)
      .field("shown", &Clock::shown)
      .field("offset", &Clock::offset);
  emscripten::register_type<std::vector<Clock>>("Clock[]");
  expose<wait>("cinemaWait(periods, offsets, t)");
  expose<nextTogether>("cinemaNextTogether(periods, offsets, t)");
  expose<clocks>("cinemaClocks(periods, offsets, t)");
  expose<isOutsideOriginal>("cinemaOutsideOriginal(periods, offsets, t)");
}

} // namespace circlework::bindings
