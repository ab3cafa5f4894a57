#include "bindings/boundary.hpp"
#include "problems/wheel/wheel.hpp"

namespace circlework::bindings {
namespace {

u64 start(u64 n, u64 k, u64 s) { return wheel::start({.n = n, .k = k, .s = s}); }

BigIntOrNull movesTo(u64 n, u64 k, u64 start, u64 bolt) {
  return orNull(wheel::movesTo(n, k, start, bolt));
}

wheel::Facts facts(u64 n, u64 k, u64 s) { return wheel::facts({.n = n, .k = k, .s = s}); }

Frame frame(u64 n, u64 k, u64 start, u64 turn, u64 focus) {
  Work work = hostWork();
  return wheel::frame(n, k, start, turn, focus, work);
}

} // namespace

EMSCRIPTEN_BINDINGS(wheel) {
  using wheel::Facts;
  emscripten::value_object<Facts>("WheelFacts")
      .field("stride", &Facts::stride)
      .field("divisor", &Facts::divisor)
      .field("reached", &Facts::reached)
      .field("afterLock", &Facts::afterLock)
      .field("outsideOriginal", &Facts::outsideOriginal);
  expose<start>("wheelStart(n, k, s)");
  expose<wheel::boltAt>("wheelBoltAt(n, k, start, moves)");
  expose<movesTo>("wheelMovesTo(n, k, start, bolt)");
  expose<facts>("wheelFacts(n, k, s)");
  expose<frame>("wheelFrame(n, k, start, turn, focus)");
}

} // namespace circlework::bindings
