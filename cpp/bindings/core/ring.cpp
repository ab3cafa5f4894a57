#include "bindings/course.hpp"
#include "ring/counting_ring.hpp"
#include "ring/followed_laps.hpp"

namespace circlework::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(BatchListener);

double placeOf(u64 n, u64 first, u64 number) {
  const Ring ring{.n = n, .first = first};
  ring.require("place", number);
  return ring.at(number);
}

u64 itemOn(u64 n, u64 first, u64 start, const Text& steps, bool firstGoesFirst, u64 turn) {
  Work work = hostWork();
  return CountingRing(courseOf(n, first, start, steps), firstGoesFirst).itemOn(turn, work);
}

/// The listener sees each batch in place and copies it at once, so the heap never holds the order.
void order(u64 n, u64 first, u64 start, const Text& steps, const BatchListener& listener) {
  Work work = hostWork();
  const auto send = [&](std::span<const u32> batch) {
    return listener(emscripten::typed_memory_view(batch.size(), batch.data())).isTrue();
  };
  CountingRing(courseOf(n, first, start, steps)).order(send, work);
}

Frame frame(u64 n, u64 first, u64 start, const Text& steps, bool firstGoesFirst, u64 turn,
            u64 current, u64 focus, bool detailed) {
  Work work = hostWork();
  return CountingRing(courseOf(n, first, start, steps), firstGoesFirst)
      .frame(turn, current, focus, detailed, work);
}

std::vector<Lap> laps(u64 n, u64 k, bool firstGoesFirst, const Text& bounds, u32 count) {
  return CountingRing(n, k, firstGoesFirst)
      .laps(readNumberList(plainText("place", bounds).all()), count);
}

std::vector<FollowedLap> follow(u64 n, u64 first, u64 start, const Text& steps, bool firstGoesFirst,
                                u64 item, u64 turn) {
  Work work = hostWork();
  const CountingRing ring(courseOf(n, first, start, steps), firstGoesFirst);
  if (!ring.hasOneCount()) return {};
  return followedLaps(ring.firstLap(), ring.seatOf(item), turn, work);
}

std::vector<Departure> departures(u64 n, u64 first, u64 start, const Text& steps,
                                  bool firstGoesFirst) {
  return CountingRing(courseOf(n, first, start, steps), firstGoesFirst).departures();
}

} // namespace

EMSCRIPTEN_BINDINGS(frames) {
  emscripten::value_object<Item>("Item")
      .field("number", &Item::number)
      .field("at", &Item::at)
      .field("done", &Item::done)
      .field("count", &Item::count)
      .field("along", &Item::along);
  emscripten::value_object<Count>("Count")
      .field("laps", &Count::laps)
      .field("lapSize", &Count::lapSize)
      .field("rest", &Count::rest);
  emscripten::register_type<std::vector<Item>>("Item[]");
  emscripten::register_type<std::vector<double>>("number[]");
  emscripten::value_object<Frame>("Frame")
      .field("items", &Frame::items)
      .field("arcs", &Frame::arcs)
      .field("path", &Frame::path)
      .field("done", &Frame::done)
      .field("count", &Frame::count)
      .field("from", &Frame::from)
      .field("sweep", &Frame::sweep)
      .field("detailed", &Frame::detailed);
  emscripten::value_object<Lap>("Lap")
      .field("left", &Lap::left)
      .field("skip", &Lap::skip)
      .field("taken", &Lap::taken)
      .field("ends", &Lap::ends);
  emscripten::register_type<std::vector<Lap>>("Lap[]");
  expose<laps>("countingLaps(n, k, firstGoesFirst, bounds, count)");
  emscripten::value_object<FollowedLap>("FollowedLap")
      .field("number", &FollowedLap::number)
      .field("k", &FollowedLap::k)
      .field("left", &FollowedLap::left)
      .field("skip", &FollowedLap::skip)
      .field("taken", &FollowedLap::taken)
      .field("place", &FollowedLap::place)
      .field("ahead", &FollowedLap::ahead);
  emscripten::register_type<std::vector<FollowedLap>>("FollowedLap[]");
  expose<follow>("followedLaps(n, first, start, steps, firstGoesFirst, item, turn)");
  emscripten::value_object<Departure>("Departure")
      .field("number", &Departure::number)
      .field("laps", &Departure::laps)
      .field("angle", &Departure::angle)
      .field("isAnticlockwise", &Departure::isAnticlockwise);
  emscripten::register_type<std::vector<Departure>>("Departure[]");
  expose<departures>("countingDepartures(n, first, start, steps, firstGoesFirst)");
  emscripten::register_type<BatchListener>("(batch: Uint32Array) => boolean");
  expose<order>("countingOrder(n, first, start, steps, listener)");
  expose<placeOf>("ringPlace(n, first, number)");
  expose<itemOn>("countedOn(n, first, start, steps, firstGoesFirst, turn)");
  expose<frame>(
      "countingFrame(n, first, start, steps, firstGoesFirst, turn, current, focus, detailed)");
}

} // namespace circlework::bindings
