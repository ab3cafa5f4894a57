#include "formats.hpp"

#include <algorithm>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

namespace circlework {
namespace {

// NOLINTNEXTLINE(performance-no-int-to-ptr)
volatile char* const outsideMemory = reinterpret_cast<char*>(-1);

bool isOneOf(char letter, std::string_view letters) {
  return letters.find(letter) != std::string_view::npos;
}

std::string_view takeAll(std::string_view& rest, std::string_view letters) {
  const std::string_view taken = rest.substr(0, rest.find_first_not_of(letters));
  rest.remove_prefix(taken.size());
  return taken;
}

/// A format with this machine's lengths, and its arguments laid out as a wasm va_list.
class Call {
public:
  Call(std::string_view rest, Arguments arguments, bool isScan)
      : next(arguments.begin()), end(arguments.end()), isScan(isScan), memory(rest.size() + 1) {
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
  const Argument* next;
  const Argument* end;
  bool isScan;
  /// Zeros stand for any arguments that are missing.
  std::vector<long double> memory;
  std::size_t used = 0;

  void pass(std::size_t size) {
    used = (used + size - 1) / size * size;
    if (next != end) std::memcpy(static_cast<char*>(list()) + used, (next++)->bytes.data(), size);
    used += size;
  }

  void passValue(std::size_t size) {
    // A forgotten &. A judge's program would crash, where wasm might have that address.
    if (isScan && next != end && !next->isAddress) *outsideMemory = 0;
    pass(isScan ? sizeof(void*) : size);
  }

  /// Takes one conversion, from after its %.
  void convert(std::string_view& rest) {
    const std::string_view flags = takeAll(rest, "-+ #'*.0123456789");
    std::string_view length = takeAll(rest, "hlLqjztI3264");
    if (rest.empty()) return;
    const char kind = rest.front();
    const bool isSkipped = kind == '%' || (isScan && isOneOf('*', flags));
    if (!isScan) {
      for (auto stars = std::ranges::count(flags, '*'); stars > 0; --stars) pass(sizeof(int));
    }
    std::size_t size = sizeof(int);
    if (isOneOf(kind, "diouxX") && !length.empty() && length.front() != 'h') {
      const bool hasRoom = !isScan || isSkipped || (next != end && next->pointsAt64Bits);
      length = length != "I32" && hasRoom ? "ll" : "";
      size = length.empty() ? sizeof(int) : sizeof(long long);
    }
    if (isOneOf(kind, "aAeEfFgG")) size = length == "L" ? sizeof(long double) : sizeof(double);
    if (!isSkipped) passValue(size);

    // A set such as %[^%] may hold any letter.
    const std::size_t last = kind == '[' ? rest.find(']', rest.starts_with("[^") ? 3 : 2) : 0;
    const std::string_view tail = rest.substr(0, std::min(last, rest.size()) + 1);
    format.append(flags).append(length).append(tail);
    rest.remove_prefix(tail.size());
  }
};

} // namespace

int print(FILE* file, const char* format, Arguments arguments) {
  Call call(format, arguments, false);
  return std::vfprintf(file, call.format.c_str(), call.list());
}

int print(char* text, size_t room, const char* format, Arguments arguments) {
  Call call(format, arguments, false);
  return std::vsnprintf(text, room, call.format.c_str(), call.list());
}

int scan(FILE* file, const char* format, Arguments arguments) {
  Call call(format, arguments, true);
  // The checked build has a vscanf of its own.
  if (file == stdin) return std::vscanf(call.format.c_str(), call.list());
  return std::vfscanf(file, call.format.c_str(), call.list());
}

int scan(const char* text, const char* format, Arguments arguments) {
  Call call(format, arguments, true);
  return std::vsscanf(text, call.format.c_str(), call.list());
}

} // namespace circlework
