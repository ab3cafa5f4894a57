#include "bindings/boundary.hpp"
#include "ring/counting_ring.hpp"
#include "ring/followed_laps.hpp"
#include "text/lists.hpp"

namespace circlework::bindings {
namespace {

double placeOf(u64 n, u64 first, u64 number) {
  requireBetween("n", n, 1);
  requireBetween("place", number, first, first + (n - 1));
  return Ring{.n = n, .first = first}.at(number);
}

u64 itemOn(u64 n, u64 k, bool firstGoesFirst, u64 turn) {
  Work work = hostWork();
  return CountingRing{.n = n, .k = k, .firstGoesFirst = firstGoesFirst}.itemOn(turn, work);
}

Frame frame(u64 n, u64 k, bool firstGoesFirst, u64 turn, u64 current, u64 focus, bool detailed) {
  Work work = hostWork();
  const CountingRing ring{.n = n, .k = k, .firstGoesFirst = firstGoesFirst};
  return ring.frame(turn, current, focus, detailed, work);
}

std::vector<Lap> laps(u64 n, u64 k, bool firstGoesFirst, const Text& bounds, u32 count) {
  const CountingRing ring{.n = n, .k = k, .firstGoesFirst = firstGoesFirst};
  return ring.laps(readNumberList(plainText("place", bounds).all()), count);
}

std::vector<FollowedLap> follow(u64 n, u64 k, bool firstGoesFirst, u64 item, u64 turn) {
  Work work = hostWork();
  const CountingRing ring{.n = n, .k = k, .firstGoesFirst = firstGoesFirst};
  return followedLaps(ring.firstLap(), item, turn, work);
}

std::vector<Departure> departures(u64 n, u64 k, bool firstGoesFirst) {
  return CountingRing{.n = n, .k = k, .firstGoesFirst = firstGoesFirst}.departures();
}

} // namespace

EMSCRIPTEN_BINDINGS(ring) {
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
      .field("left", &FollowedLap::left)
      .field("skip", &FollowedLap::skip)
      .field("taken", &FollowedLap::taken)
      .field("place", &FollowedLap::place)
      .field("ahead", &FollowedLap::ahead);
  emscripten::register_type<std::vector<FollowedLap>>("FollowedLap[]");
  expose<follow>("followedLaps(n, k, firstGoesFirst, item, turn)");
  emscripten::value_object<Departure>("Departure")
      .field("number", &Departure::number)
      .field("laps", &Departure::laps);
  emscripten::register_type<std::vector<Departure>>("Departure[]");
  expose<departures>("countingDepartures(n, k, firstGoesFirst)");
  expose<placeOf>("ringPlace(n, first, number)");
  expose<itemOn>("countedOn(n, k, firstGoesFirst, turn)");
  expose<frame>("countingFrame(n, k, firstGoesFirst, turn, current, focus, detailed)");
}

} // namespace circlework::bindings
