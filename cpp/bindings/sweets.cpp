#include "bindings/boundary.hpp"
#include "problems/sweets/picture.hpp"
#include "problems/sweets/solve.hpp"

namespace circlework::bindings {
namespace {

/// The input points into the text, so it is lent and not returned.
auto withInput(u64 n, u64 k, const Text& liked, bool asBits, const auto& use) {
  const PlainText text = plainText(asBits ? "bits" : "liked", liked);
  return use((asBits ? sweets::inputWithBits : sweets::inputWithRanges)(n, k, text.all()));
}

u64 eaten(u64 n, u64 k, const Text& liked, bool asBits) {
  return withInput(n, k, liked, asBits, [](const sweets::Input& input) {
    Work work = hostWork();
    return sweets::eaten({&input, 1}, work).front();
  });
}

sweets::Picture picture(u64 n, u64 k, const Text& liked, bool asBits) {
  return withInput(n, k, liked, asBits, sweets::picture);
}

} // namespace

EMSCRIPTEN_BINDINGS(sweets) {
  using sweets::Picture;
  emscripten::value_object<Picture>("SweetsPicture")
      .field("sweets", &Picture::sweets)
      .field("path", &Picture::path)
      .field("likedSectors", &Picture::likedSectors)
      .field("outsideOriginal", &Picture::outsideOriginal);
  expose<eaten>("sweetsEaten(n, k, liked, asBits)");
  expose<picture>("sweetsPicture(n, k, liked, asBits)");
}

} // namespace circlework::bindings
