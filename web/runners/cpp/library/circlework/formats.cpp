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

/// To glibc, the I of Windows' %I64d asks for the locale's digits, and 64 is a width.
std::string withoutLocalDigits(std::string format) {
  for (auto at = format.find('%'); at != std::string::npos; at = format.find('%', at + 2)) {
    if (format[at + 1] == 'I') format.erase(at + 1, 1);
  }
  return format;
}

/// glibc writes through a null pointer, as after a forgotten &, where musl skips the value.
void requireTargets(std::string_view format, va_list list) {
  // A set such as %[^%] may hold any letter.
  format = format.substr(0, format.find('['));
  for (auto at = format.find('%'); at != std::string::npos && at + 1 < format.size();
       at = format.find('%', at + 2)) {
    if (!isOneOf(format[at + 1], "%*") && va_arg(list, void*) == nullptr) __builtin_trap();
  }
}

/// A format that musl knows, and its arguments laid out as a wasm va_list.
class Call {
public:
  Call(std::string_view rest, std::span<const Argument> arguments)
      : arguments(arguments), memory(rest.size() + 1) {
    while (!rest.empty()) {
      const char letter = rest.front();
      format += letter;
      rest.remove_prefix(1);
      if (letter == '%') convert(rest);
    }
  }

  std::string format;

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

  /// Takes one conversion, from after its %.
  void convert(std::string_view& rest) {
    const std::string_view flags = takeAll(rest, "-+ #'*.0123456789");
    std::string_view length = takeAll(rest, "hlLqjzt");
    if (rest.empty()) return;
    const char kind = rest.front();
    rest.remove_prefix(1);
    for (auto stars = std::ranges::count(flags, '*'); stars > 0; --stars) pass(sizeof(int));
    if (isOneOf(kind, "diouxX") && !length.empty() && length.front() != 'h') length = "ll";
    if (isOneOf(kind, "aAeEfFgG")) {
      if (length == "ll") length = "L";
      pass(length == "L" ? sizeof(long double) : sizeof(double));
    } else if (kind != '%') {
      pass(length == "ll" || isOneOf(kind, "spn") ? sizeof(long) : sizeof(int));
    }
    format.append(flags).append(length).push_back(kind);
  }
};

} // namespace

int printAll(Target target, const char* format, const Argument* arguments, size_t count) {
  Call call(withoutLocalDigits(format), {arguments, count});
  if (target.file != nullptr) return std::vfprintf(target.file, call.format.c_str(), call.list());
  return std::vsnprintf(target.text, target.room, call.format.c_str(), call.list());
}

} // namespace circlework

extern "C" {

int __real_vfscanf(FILE* file, const char* format, va_list list);

int __wrap_vfscanf(FILE* file, const char* format, va_list list) {
  va_list targets;
  va_copy(targets, list);
  circlework::requireTargets(format, targets);
  va_end(targets);
  return __real_vfscanf(file, circlework::withoutLocalDigits(format).c_str(), list);
}
}
