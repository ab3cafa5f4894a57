// The formats of printf and scanf, as glibc reads them on x86-64.
#include <algorithm>
#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "printing.hpp"

namespace circlework {
namespace {

bool isOneOf(char letter, std::string_view letters) {
  return letters.find(letter) != std::string_view::npos;
}

std::string_view takeAll(std::string_view& rest, std::string_view letters) {
  const std::string_view taken = rest.substr(0, rest.find_first_not_of(letters));
  rest.remove_prefix(taken.size());
  return taken;
}

/// One conversion of a format, such as `%*5lld`.
struct Conversion {
  std::string flags;
  std::string_view length;
  std::string_view kind;

  /// Takes it from `rest`, which starts after the %.
  explicit Conversion(std::string_view& rest) : flags(takeAll(rest, "-+ #'I*.0123456789")) {
    // To glibc, the I of Windows' %I64d asks for the locale's digits, and 64 is a width.
    std::erase(flags, 'I');
    length = takeAll(rest, "hlLqjzt");
    // A set such as %[^%] may hold any letter.
    kind = rest.substr(0, rest.starts_with('[') ? rest.find(']') : 1);
    rest.remove_prefix(kind.size());
    // glibc takes ll, L and q for one another.
    if (isOf("diouxX") && !length.empty() && length.front() != 'h') length = "ll";
    if (isReal() && (length == "ll" || length == "q")) length = "L";
  }

  [[nodiscard]] bool isOf(std::string_view kinds) const {
    return !kind.empty() && isOneOf(kind.front(), kinds);
  }

  [[nodiscard]] bool isReal() const { return isOf("aAeEfFgG"); }
};

/// The format as musl knows it. `visit` sees each conversion that takes an argument.
std::string forMusl(std::string_view rest, const auto& visit) {
  std::string format;
  while (!rest.empty()) {
    format += rest.front();
    rest.remove_prefix(1);
    if (format.back() != '%') continue;
    const Conversion conversion(rest);
    if (!conversion.kind.empty() && conversion.kind != "%") visit(conversion);
    format.append(conversion.flags).append(conversion.length).append(conversion.kind);
  }
  return format;
}

/// The arguments of a call, laid out as a wasm va_list.
class Arguments {
public:
  Arguments(std::span<const Argument> arguments, std::size_t most)
      : arguments(arguments), memory(most) {}

  void passFor(const Conversion& conversion) {
    for (auto stars = std::ranges::count(conversion.flags, '*'); stars > 0; --stars) {
      pass(sizeof(int));
    }
    if (conversion.isReal()) {
      pass(conversion.length == "L" ? sizeof(long double) : sizeof(double));
    } else {
      pass(conversion.length == "ll" || conversion.isOf("spn") ? sizeof(long) : sizeof(int));
    }
  }

  va_list list() { return memory.data(); }

private:
  std::span<const Argument> arguments;
  /// Zeros stand for any arguments that are missing.
  std::vector<long double> memory;
  std::size_t used = 0;

  void pass(std::size_t size) {
    used = (used + size - 1) / size * size;
    if (!arguments.empty()) {
      std::memcpy(static_cast<char*>(list()) + used, arguments.front().bytes, size);
      arguments = arguments.subspan(1);
    }
    used += size;
  }
};

} // namespace

int printAll(Target target, const char* format, const Argument* arguments, size_t count) {
  Arguments laidOut({arguments, count}, std::strlen(format) + 1);
  const std::string known = forMusl(format, [&](const Conversion& one) { laidOut.passFor(one); });
  if (target.file != nullptr) return std::vfprintf(target.file, known.c_str(), laidOut.list());
  return std::vsnprintf(target.text, target.room, known.c_str(), laidOut.list());
}

} // namespace circlework

extern "C" {

int __real_vfscanf(FILE* file, const char* format, va_list list);

int __wrap_vfscanf(FILE* file, const char* format, va_list list) {
  va_list targets;
  va_copy(targets, list);
  const std::string known = circlework::forMusl(format, [&](const circlework::Conversion& one) {
    // glibc writes through a null pointer, as after a forgotten &, where musl skips the value.
    if (!one.flags.starts_with('*') && va_arg(targets, void*) == nullptr) __builtin_trap();
  });
  va_end(targets);
  return __real_vfscanf(file, known.c_str(), list);
}
}
