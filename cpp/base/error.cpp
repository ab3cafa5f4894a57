#include "base/error.hpp"

namespace circlework {

Error::Error(Code code, std::string_view reason, std::string_view field, NamedTexts details,
             Place place)
    : code(code), reason(reason), field(field), details(std::move(details)), place(place) {}

void requireBetween(std::string_view field, u64 value, u64 min, u64 max) {
  if (value < min || value > max) {
    const char* tooSmall = max < maxU64 ? "below-range" : "below-minimum";
    throw Error(Code::outOfRange, value > max ? "above-maximum" : tooSmall, field,
                {{"value", std::to_string(value)},
                 {"min", std::to_string(min)},
                 {"max", std::to_string(max)}});
  }
}

} // namespace circlework
