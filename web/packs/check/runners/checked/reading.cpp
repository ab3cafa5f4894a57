// No sanitizer sees a number that is too large for the type that it is read into. So a checked
// build replaces `cin >>` and scanf, where the linker allows that, with ones that read a long long
// first.
#if defined(__wasm__) || defined(__linux__)
#include <array>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <istream>
#include <string>
#include <string_view>

namespace circlework {

/// All are in checks.cpp.
void doesNotFit(long long number, const char* type);
bool isAllowed(const char* name);
[[noreturn]] void stopAt(const char* kind, const char* value);

} // namespace circlework

namespace {

template <class Narrow> void keep(long long number, void* target, const char* type) {
  if (number != static_cast<Narrow>(number)) circlework::doesNotFit(number, type);
  *static_cast<Narrow*>(target) = static_cast<Narrow>(number);
}

/// A type, by its conversion in a format.
struct Narrow {
  std::string_view conversion;
  const char* type;
  void (*keep)(long long number, void* target, const char* type);
};

constexpr std::array<Narrow, 4> narrowTypes{{{"d", "'int'", keep<int>},
                                             {"u", "'unsigned int'", keep<unsigned>},
                                             {"hd", "'short'", keep<short>},
                                             {"hu", "'unsigned short'", keep<unsigned short>}}};

template <class Number>
std::istream& readWide(std::istream& stream, Number& target, const Narrow& narrow) {
  long long number = target;
  stream >> number;
  narrow.keep(number, &target, narrow.type);
  return stream;
}

} // namespace

#ifdef __wasm__
#define READING(letter) asm("_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER" letter)
#else
#define READING(letter) asm("_ZNSirsER" letter)
#endif

// NOLINTBEGIN(misc-use-internal-linkage): they take the library's symbols
std::istream& readNumber(std::istream& stream, int& target) READING("i");
std::istream& readNumber(std::istream& stream, unsigned& target) READING("j");
std::istream& readNumber(std::istream& stream, short& target) READING("s");
std::istream& readNumber(std::istream& stream, unsigned short& target) READING("t");

std::istream& readNumber(std::istream& stream, int& target) {
  return readWide(stream, target, narrowTypes[0]);
}
std::istream& readNumber(std::istream& stream, unsigned& target) {
  return readWide(stream, target, narrowTypes[1]);
}
std::istream& readNumber(std::istream& stream, short& target) {
  return readWide(stream, target, narrowTypes[2]);
}
std::istream& readNumber(std::istream& stream, unsigned short& target) {
  return readWide(stream, target, narrowTypes[3]);
}
// NOLINTEND(misc-use-internal-linkage)

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int vscanf(const char* format, va_list list) {
  constexpr std::size_t most = 12;
  std::array<const Narrow*, most> types{};
  std::array<void*, most> targets{};
  std::array<long long, most> numbers{};
  std::array<void*, most> to{};
  std::string wider = format;
  std::size_t count = 0;
  for (auto at = wider.find('%'); at != std::string::npos; at = wider.find('%', at + 2)) {
    if (wider[at + 1] == '%' || wider[at + 1] == '*') continue;
    if (count == most) std::exit(0); // with nothing to report
    to[count] = targets[count] = va_arg(list, void*);
    for (const Narrow& narrow : narrowTypes) {
      const std::size_t length = narrow.conversion.size();
      if (wider.compare(at + 1, length, narrow.conversion) != 0) continue;
      wider.replace(at + 1, length, "lld");
      types[count] = &narrow;
      to[count] = &numbers[count];
    }
    ++count;
  }
  const int read = std::fscanf(stdin, wider.c_str(), to[0], to[1], to[2], to[3], to[4], to[5],
                               to[6], to[7], to[8], to[9], to[10], to[11]);
  for (int i = 0; i < read; ++i) {
    if (types[i] != nullptr) types[i]->keep(numbers[i], targets[i], types[i]->type);
  }
  if (const int wanted = static_cast<int>(count); read < wanted) {
    if (std::feof(stdin) == 0 && read >= 0) circlework::stopAt("unmatched", format);
    if (!circlework::isAllowed("unread")) circlework::stopAt("unread", "");
  }
  return read;
}

extern "C" int scanf(const char* format, ...) {
  va_list list;
  va_start(list, format);
  const int read = vscanf(format, list);
  va_end(list);
  return read;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
#endif
