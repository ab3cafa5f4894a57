#include "bindings/boundary.hpp"
#include "problems/sweets/sweets.hpp"
#include "text/lists.hpp"

namespace circlework::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Liked);

std::vector<Range> rangesOf(const val& ends) {
  const auto count = ends["length"].as<std::size_t>();
  std::vector<Range> ranges(count / 2);
  copyFromHost(ends, reinterpret_cast<u64*>(ranges.data()), count);
  return ranges;
}

/// The input may point into the text, so it is lent and not returned.
auto withInput(u64 n, u64 k, const Liked& liked, bool asBits, const auto& use) {
  if (!liked.isString()) return use(sweets::inputWithRanges(n, k, rangesOf(liked)));
  const PlainText text = plainText(asBits ? "bits" : "liked", Text(liked));
  return use(asBits ? sweets::inputWithBits(n, k, text.all())
                    : sweets::inputWithRanges(n, k, readRanges(text.all())));
}

u64 eaten(u64 n, u64 k, const Liked& liked, bool asBits) {
  return withInput(n, k, liked, asBits, [](const sweets::Input& input) {
    Work work = hostWork();
    return sweets::eaten({&input, 1}, work).front();
  });
}

Text likedSectors(u64 n, u64 k, const Liked& liked, bool asBits) {
  return toText(withInput(n, k, liked, asBits, sweets::likedSectors));
}

Text likedFrom(u64 n, u64 k, const Liked& liked, bool asBits, u64 first, u32 count) {
  const auto use = [&](const sweets::Input& input) {
    return sweets::likedFrom(input, first, count);
  };
  return toText(withInput(n, k, liked, asBits, use));
}

Text toggled(u64 n, u64 k, const Liked& liked, bool asBits, u64 sweet) {
  const auto use = [&](const sweets::Input& input) { return sweets::toggled(input, sweet); };
  return toText(withInput(n, k, liked, asBits, use));
}

bool isBits(const Text& text, u64 n) { return looksLikeBits(plainText("liked", text).all(), n); }

} // namespace

EMSCRIPTEN_BINDINGS(sweets) {
  emscripten::register_type<Liked>("string | BigUint64Array");
  expose<eaten>("sweetsEaten(n, k, liked, asBits)");
  expose<sweets::isOutsideOriginal>("sweetsOutsideOriginal(n, k)");
  expose<likedSectors>("sweetsLikedSectors(n, k, liked, asBits)");
  expose<likedFrom>("sweetsLikedFrom(n, k, liked, asBits, first, count)");
  expose<isBits>("sweetsLooksLikeBits(text, n)");
  expose<toggled>("sweetsToggled(n, k, liked, asBits, sweet)");
}

} // namespace circlework::bindings
