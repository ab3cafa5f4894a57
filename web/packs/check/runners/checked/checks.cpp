// Linked into the checked build of a pupil's program, in place of the sanitizer's own library,
// which wasm and MinGW lack. The first fault ends the run with a line that stops.ts reads.
#include <csignal>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

#ifndef __wasm__
#include <unwind.h>
#endif
#ifdef __linux__
#include <sys/resource.h>
#endif

namespace {

// These three are laid out as g++ and Clang both emit them.
struct Place {
  const char* file;
  std::uint32_t line;
  std::uint32_t column;
};

struct Type {
  std::uint16_t isFloat;
  /// A float's bits. For an integer, twice the logarithm of its bits, plus 1 if it is signed.
  std::uint16_t size;
  char firstOfName;

  [[nodiscard]] const char* name() const { return &firstOfName; }
};

struct Site {
  Place place;
  const Type* first;
  const Type* second;
};

/// The value itself if it fits in a pointer, or else its address.
using Handle = const void*;

template <class Number> Number read(Handle handle) {
  Number number{};
  std::memcpy(&number, sizeof number <= sizeof handle ? static_cast<Handle>(&handle) : handle,
              sizeof number);
  return number;
}

template <class Signed, class Unsigned> std::string integer(Handle handle, bool isSigned) {
  const bool isNegative = isSigned && read<Signed>(handle) < 0;
  auto rest = static_cast<Unsigned>(isNegative ? -read<Unsigned>(handle) : read<Unsigned>(handle));
  std::string digits;
  for (; rest != 0 || digits.empty(); rest /= 10) digits.insert(0, 1, "0123456789"[rest % 10]);
  return isNegative ? "-" + digits : digits;
}

std::string written(const Type* type, Handle handle) {
  if (type->isFloat == 1) {
    if (type->size == 32) return std::to_string(read<float>(handle));
    if (type->size == 64) return std::to_string(read<double>(handle));
    return std::to_string(read<long double>(handle));
  }
  const bool isSigned = type->size % 2 == 1;
  switch (1 << (type->size / 2)) {
  case 8:
    return integer<std::int8_t, std::uint8_t>(handle, isSigned);
  case 16:
    return integer<std::int16_t, std::uint16_t>(handle, isSigned);
  case 32:
    return integer<std::int32_t, std::uint32_t>(handle, isSigned);
#ifdef __SIZEOF_INT128__
  case 128:
    return integer<__int128, unsigned __int128>(handle, isSigned);
#endif
  default:
    return integer<std::int64_t, std::uint64_t>(handle, isSigned);
  }
}

[[noreturn]] void stop(const char* kind, const Place& place, const std::string& value,
                       const std::string& holder) {
  std::fprintf(stderr, "\ncirclework-fault|%s|%s|%u:%u|%s|%s\n", kind, place.file, place.line,
               place.column, value.c_str(), holder.c_str());
  std::abort();
}

/// CIRCLEWORK_ALLOWED lists what does not stop the run, each between spaces: kinds, and places such
/// as 5:12.
bool isListed(const std::string& name) {
  static const char* const allowed = std::getenv("CIRCLEWORK_ALLOWED");
  return allowed != nullptr && std::strstr(allowed, (" " + name + " ").c_str()) != nullptr;
}

void overflow(const Place& place, const std::string& value, const char* type) {
  if (!isListed(std::to_string(place.line) + ":" + std::to_string(place.column)))
    stop("overflow", place, value, type);
}

void overflow(const Site& site, Handle left, const char* sign, Handle right) {
  overflow(site.place, written(site.first, left) + sign + written(site.first, right),
           site.first->name());
}

#ifndef __wasm__
/// In a browser the stack comes with the trap.
void printStack(int signal) {
  std::fputs("\ncirclework-stack", stderr);
  int room = 40;
  const auto print = [](_Unwind_Context* frame, void* room) {
    // A return address may be on the line after its call.
    std::fprintf(stderr, " 0x%llx", static_cast<unsigned long long>(_Unwind_GetIP(frame)) - 1);
    return --*static_cast<int*>(room) > 0 ? _URC_NO_REASON : _URC_END_OF_STACK;
  };
  _Unwind_Backtrace(print, &room);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

#ifdef __linux__
std::uintptr_t endOfStack = 0;

/// The build touches each page of a new array in turn, so one that is too large faults just there.
void printFault(int signal, siginfo_t* fault, void* /*context*/) {
  constexpr std::uintptr_t near = 1 << 20;
  if (reinterpret_cast<std::uintptr_t>(fault->si_addr) + near - endOfStack < 2 * near)
    std::fputs("\ncirclework-stack-full", stderr);
  printStack(signal);
}
#endif

[[gnu::constructor]] void watchSignals() {
  for (const int signal : {SIGABRT, SIGFPE, SIGILL, SIGSEGV}) std::signal(signal, printStack);
#ifdef __linux__
  // A stack that has overflowed has no room for the handler.
  constexpr std::size_t spareBytes = 1 << 16;
  const stack_t spare{std::malloc(spareBytes), 0, spareBytes};
  sigaltstack(&spare, nullptr);
  struct sigaction action{};
  action.sa_sigaction = printFault;
  action.sa_flags = SA_ONSTACK | SA_SIGINFO;
  sigaction(SIGSEGV, &action, nullptr);
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  endOfStack = reinterpret_cast<std::uintptr_t>(&limit) - limit.rlim_cur;
#endif
}
#endif

} // namespace

// For the page's library, reading.cpp and streams.cpp.
// NOLINTBEGIN(misc-use-internal-linkage)
namespace circlework {

[[noreturn]] void badIndex(std::ptrdiff_t index, std::size_t size) {
  stop("index", {"", 0, 0}, std::to_string(index), "[" + std::to_string(size) + "]");
}

[[noreturn]] void badAccess() { stop("access", {"", 0, 0}, "", ""); }

bool isAllowed(const char* name) { return isListed(name); }

[[noreturn]] void stopAt(const char* kind, const char* value) {
  std::string line = value;
  for (char& letter : line) letter = letter == '\n' || letter == '|' ? ' ' : letter;
  stop(kind, {"", 0, 0}, line, "");
}

/// For a number that was read. Its line comes from the stack.
void doesNotFit(long long number, const char* type) {
  overflow({"", 0, 0}, std::to_string(number), type);
}

} // namespace circlework
// NOLINTEND(misc-use-internal-linkage)

extern "C" {

void __ubsan_handle_add_overflow(const Site* site, Handle a, Handle b) {
  overflow(*site, a, " + ", b);
}

void __ubsan_handle_sub_overflow(const Site* site, Handle a, Handle b) {
  overflow(*site, a, " - ", b);
}

void __ubsan_handle_mul_overflow(const Site* site, Handle a, Handle b) {
  overflow(*site, a, " * ", b);
}

void __ubsan_handle_negate_overflow(const Site* site, Handle a) {
  overflow(site->place, "-(" + written(site->first, a) + ")", site->first->name());
}

void __ubsan_handle_divrem_overflow(const Site* site, Handle a, Handle b) {
  if (written(site->first, b) == "0") stop("zero", site->place, written(site->first, a), "");
  overflow(*site, a, " / ", b);
}

void __ubsan_handle_shift_out_of_bounds(const Site* site, Handle /*a*/, Handle b) {
  overflow(site->place, "<<" + written(site->second, b), site->first->name());
}

void __ubsan_handle_float_cast_overflow(const Site* site, Handle a) {
  overflow(site->place, written(site->first, a), site->second->name());
}

void __ubsan_handle_implicit_conversion(const Site* site, Handle from, Handle to) {
  // string::npos is meant to become -1.
  const Type asSigned{0, static_cast<std::uint16_t>(site->first->size | 1), 0};
  if (written(&asSigned, from) == written(site->second, to)) return;
  overflow(site->place, written(site->first, from), site->second->name());
}

void __ubsan_handle_out_of_bounds(const Site* site, Handle index) {
  stop("index", site->place, written(site->second, index), site->first->name());
}

void __ubsan_handle_type_mismatch_v1(const Site* site, Handle /*pointer*/) {
  stop("null", site->place, "", "");
}

void __ubsan_handle_missing_return(const Site* site) { stop("return", site->place, "", ""); }
}
