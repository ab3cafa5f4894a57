#include "judge/cause.hpp"

namespace circlework::judge {

Cause& Cause::with(std::string_view name, std::string_view text) {
  details.emplace_back(name, text);
  return *this;
}

Cause& Cause::with(std::string_view name, u64 number) { return with(name, std::to_string(number)); }

} // namespace circlework::judge
