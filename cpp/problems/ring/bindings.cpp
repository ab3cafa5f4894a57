#include "bindings/course.hpp"
#include "problems/ring/ring.hpp"

namespace circlework::bindings {
namespace {

u64 at(u64 n, u64 first, u64 start, const Text& steps, u64 moves) {
  return Walk(courseOf(n, first, start, steps)).at(moves);
}

BigIntOrNull movesTo(u64 n, u64 first, u64 start, const Text& steps, u64 to) {
  return orNull(ring::movesTo(courseOf(n, first, start, steps), to));
}

u64 stride(u64 n, u64 first, u64 start, const Text& steps) {
  return Walk(courseOf(n, first, start, steps)).stride();
}

u64 cycles(u64 n, u64 first, u64 start, const Text& steps) {
  return Walk(courseOf(n, first, start, steps)).cycles();
}

Text laps(u64 n, u64 first, u64 start, const Text& steps, u64 moves) {
  return toText(ring::lapsAfter(courseOf(n, first, start, steps), moves));
}

Frame frame(u64 n, u64 first, u64 start, const Text& steps, u64 moves, u64 focus, bool detailed) {
  Work work = hostWork();
  return frameOf(Walk(courseOf(n, first, start, steps)).account(moves, detailed, work), focus);
}

u64 leaver(u64 n, u64 first, u64 start, const Text& steps, const std::string& field, u64 turn) {
  Work work = hostWork();
  return ring::leaver(courseOf(n, first, start, steps), field, turn, work);
}

u64 turnOf(u64 n, u64 first, u64 start, const Text& steps, u64 to) {
  Work work = hostWork();
  return ring::turnOf(courseOf(n, first, start, steps), to, work);
}

} // namespace

EMSCRIPTEN_BINDINGS(ring) {
  expose<at>("ringAt(n, first, start, steps, moves)");
  expose<movesTo>("ringMovesTo(n, first, start, steps, to)");
  expose<stride>("ringStride(n, first, start, steps)");
  expose<cycles>("ringCycles(n, first, start, steps)");
  expose<laps>("ringLaps(n, first, start, steps, moves)");
  expose<frame>("ringFrame(n, first, start, steps, moves, focus, detailed)");
  expose<leaver>("ringLeaver(n, first, start, steps, field, turn)");
  expose<turnOf>("ringTurnOf(n, first, start, steps, to)");
}

} // namespace circlework::bindings
