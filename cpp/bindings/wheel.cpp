#include "bindings/boundary.hpp"
#include "problems/wheel/picture.hpp"
#include "problems/wheel/solve.hpp"

namespace circlework::bindings {
namespace {

u64 start(u64 n, u64 k, u64 s) { return wheel::start({.n = n, .k = k, .s = s}); }

BigIntOrNull movesTo(u64 n, u64 k, u64 start, u64 bolt) {
  return orNull(wheel::movesTo(n, k, start, bolt));
}

wheel::Picture picture(u64 n, u64 k, u64 s) { return wheel::picture({.n = n, .k = k, .s = s}); }

} // namespace

EMSCRIPTEN_BINDINGS(wheel) {
  using wheel::Picture;
  emscripten::value_object<Picture>("WheelPicture")
      .field("bolts", &Picture::bolts)
      .field("path", &Picture::path)
      .field("lock", &Picture::lock)
      .field("reached", &Picture::reached)
      .field("outsideOriginal", &Picture::outsideOriginal);
  expose<start>("wheelStart(n, k, s)");
  expose<wheel::boltAt>("wheelBoltAt(n, k, start, moves)");
  expose<movesTo>("wheelMovesTo(n, k, start, bolt)");
  expose<picture>("wheelPicture(n, k, s)");
}

} // namespace circlework::bindings
