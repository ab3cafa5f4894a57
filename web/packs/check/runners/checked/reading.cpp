// No sanitizer sees a number that is too large for the int that it is read into. So a checked build
// replaces `cin >>` and scanf, where the linker allows that, with ones that read a long long first.
#if defined(__wasm__) || defined(__linux__)
#include <array>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <istream>
#include <string>

namespace circlework {

/// All are in checks.cpp.
int narrowed(long long number);
bool isAllowed(const char* name);
[[noreturn]] void stopAt(const char* kind, const char* value);

} // namespace circlework

#ifdef __wasm__
#define READ_INT "_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERi"
#else
#define READ_INT "_ZNSirsERi"
#endif

// NOLINTNEXTLINE(misc-use-internal-linkage): it takes the library's symbol
std::istream& readInt(std::istream& stream, int& target) asm(READ_INT);

std::istream& readInt(std::istream& stream, int& target) {
  long long number = target;
  stream >> number;
  target = circlework::narrowed(number);
  return stream;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int vscanf(const char* format, va_list list) {
  constexpr std::size_t most = 12;
  std::array<int*, most> targets{};
  std::array<long long, most> numbers{};
  std::array<void*, most> to{};
  std::string wider = format;
  std::size_t count = 0;
  for (auto at = wider.find('%'); at != std::string::npos; at = wider.find('%', at + 2)) {
    if (wider[at + 1] == '%' || wider[at + 1] == '*') continue;
    if (count == most) std::exit(0); // with nothing to report
    to[count] = va_arg(list, void*);
    if (wider[at + 1] == 'd') {
      wider.insert(at + 1, "ll");
      targets[count] = static_cast<int*>(to[count]);
      to[count] = &numbers[count];
    }
    ++count;
  }
  const int read = std::fscanf(stdin, wider.c_str(), to[0], to[1], to[2], to[3], to[4], to[5],
                               to[6], to[7], to[8], to[9], to[10], to[11]);
  for (int i = 0; i < read; ++i) {
    if (targets[i] != nullptr) *targets[i] = circlework::narrowed(numbers[i]);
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
